// Scatters the stars, six vertices each. They lie at several depths, so that they slide past one another.

uniform mat4 clipFromEye;
uniform vec2 clipPerPoint;
uniform vec3 drift;
uniform int seed;

in vec2 corner;
out vec2 offset;
out vec3 light;

void main() {
    vec3 place = random3(ivec3(gl_VertexID / 6, seed, 1));
    vec3 kind = random3(ivec3(gl_VertexID / 6, seed, 2));
    float height = place.x * 2.0 - 1.0;
    vec2 around = vec2(cos(place.y * 6.2832), sin(place.y * 6.2832)) * sqrt(1.0 - height * height);
    vec3 direction = vec3(around.x, height, around.y) - drift * place.z * place.z;

    float brilliance = pow(kind.x, 22.0);
    light = mix(vec3(1.0, 0.78, 0.6), vec3(0.66, 0.8, 1.0), smoothstep(0.0, 0.6, kind.y));
    light *= 0.3 + 0.6 * kind.x * kind.x * kind.x + 0.9 * brilliance;
    offset = corner;

    vec4 clip = clipFromEye * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy + corner * clipPerPoint * (1.7 + 1.9 * brilliance) * clip.w, 0.0, clip.w);
}
