// Hashes and noise for whatever is baked once.

vec3 random3(ivec3 cell) {
    uvec3 v = uvec3(cell) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v += v.yzx * v.zxy;
    return vec3(v >> 8u) / 16777216.0;
}

// Value noise from 0 to 1.
float noise(vec3 p) {
    vec3 f = fract(p);
    f = f * f * (3.0 - 2.0 * f);
    uvec3 low = uvec3(ivec3(floor(p))) * uvec3(1597334673u, 3812015801u, 2798796415u);
    uvec3 high = low + uvec3(1597334673u, 3812015801u, 2798796415u);
    uvec4 face = uvec4(low.x ^ low.y, high.x ^ low.y, low.x ^ high.y, high.x ^ high.y);
    uvec4 near = (face ^ low.z) * 1597334673u;
    uvec4 far = (face ^ high.z) * 1597334673u;
    vec4 z = mix(vec4(ivec4(near >> 8u)), vec4(ivec4(far >> 8u)), f.z) / 16777216.0;
    vec2 y = mix(z.xy, z.zw, f.y);
    return mix(y.x, y.y, f.x);
}

// Octaves of noise, each turned so that the lattice doesn't show.
float clouds(vec3 p, int octaves, float roughness) {
    const mat3 TURN = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    float sum = 0.0, weight = 1.0, total = 0.0;
    for (int octave = 0; octave < octaves; octave++) {
        p = TURN * p;
        sum += weight * noise(p);
        total += weight;
        weight *= roughness;
        p *= 2.07;
    }
    return sum / total;
}
