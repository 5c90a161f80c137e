// Bakes a planet's map by longitude and latitude: colour, with cloud in the alpha channel.

uniform int planetClass; // D, J, L, M.
uniform vec3 seed;

in vec2 uv;
out vec4 fragment;

// How much one size of crater lightens or darkens the ground.
float craters(vec3 p) {
    vec3 chance = random3(ivec3(floor(p)));
    float size = 0.14 + 0.2 * chance.x;
    vec3 offset = (fract(p) - mix(vec3(size * 1.3), vec3(1.0 - size * 1.3), chance.yzx)) / size;
    float radius = length(offset);
    float bowl = 1.0 - smoothstep(0.85, 1.0, radius);
    float rim = smoothstep(0.8, 1.0, radius) * (1.0 - smoothstep(1.0, 1.3, radius));
    return bowl * (-0.14 - 0.34 * offset.y * radius) + rim * (0.14 + 0.2 * offset.y);
}

vec4 rock(vec3 p) {
    vec3 dust = mix(vec3(0.62, 0.61, 0.62), vec3(0.7, 0.56, 0.45), fract(seed.x));
    float shade = mix(0.6, 1.0, smoothstep(0.4, 0.56, clouds(p * 1.7 + seed, 6, 0.6)));
    for (float scale = 2.6; scale < 40.0; scale *= 1.55) {
        shade *= 1.0 + craters(p * scale + seed);
    }
    return vec4(dust * shade * (0.8 + 0.4 * clouds(p * 18.0, 3, 0.7)), 0.0);
}

vec4 gasGiant(vec3 p) {
    float eddies = clouds(p * vec3(5.0, 9.0, 5.0) + seed, 5, 0.55) - 0.5;
    float latitude = p.y + 0.085 * eddies;
    float belts = clouds(seed + vec3(0.0, latitude * 7.0, 0.0), 4, 0.65);
    bool cold = fract(seed.y) > 0.65;
    vec3 dark = cold ? vec3(0.13, 0.3, 0.52) : vec3(0.55, 0.3, 0.18);
    vec3 pale = cold ? vec3(0.6, 0.82, 0.88) : vec3(0.93, 0.84, 0.68);
    vec3 color = mix(dark, pale, smoothstep(0.3, 0.66, belts));
    float storm = length((p - vec3(0.94, 0.33, 0.0)) * vec3(1.0, 2.0, 1.0)) / 0.2 + eddies;
    color = mix(color, mix(dark * 1.25, pale, smoothstep(0.5, 0.95, storm)), 1.0 - smoothstep(0.85, 1.1, storm));
    return vec4(color * (1.0 + 0.3 * eddies) * (1.0 - 0.3 * p.y * p.y), 0.0);
}

vec4 terrestrial(vec3 p, float wetness) {
    float height = clouds(p * 2.0 + seed, 7, 0.56) - mix(0.37, 0.52, wetness);
    float climate = clouds(p * 3.5 + seed + 17.0, 5, 0.6);
    vec3 fertile = mix(vec3(0.55, 0.32, 0.2), vec3(0.17, 0.35, 0.16), wetness);
    vec3 land = mix(fertile, vec3(0.76, 0.63, 0.42), smoothstep(0.42, 0.64, climate));
    land = mix(land, vec3(0.42, 0.35, 0.3), smoothstep(0.1, 0.25, height));
    vec3 sea = mix(vec3(0.03, 0.13, 0.33), vec3(0.08, 0.38, 0.52), smoothstep(-0.06, 0.0, height));
    vec3 color = mix(sea, land, smoothstep(-0.003, 0.003, height));
    color = mix(color, vec3(0.92, 0.95, 0.98), smoothstep(0.88, 0.91, abs(p.y) + 0.35 * (climate - 0.5)));

    vec3 wind = vec3(noise(p * 3.0 + seed), 0.5, noise(p * 3.0 - seed));
    float cover = clouds(p * vec3(3.0, 6.0, 3.0) + wind * 1.8 + seed + 41.0, 6, 0.62);
    return vec4(color, 0.95 * smoothstep(mix(0.57, 0.5, wetness), mix(0.8, 0.67, wetness), cover));
}

void main() {
    float longitude = uv.x * 6.2832, latitude = (uv.y - 0.5) * 3.1416;
    vec3 p = vec3(cos(longitude) * cos(latitude), sin(latitude), sin(longitude) * cos(latitude));
    fragment = planetClass == 0 ? rock(p) : planetClass == 1 ? gasGiant(p) : terrestrial(p, float(planetClass - 2));
}
