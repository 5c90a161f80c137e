// Scatters the stars, six vertices each. They lie at several depths, so that they slide past one another.

uniform mat4 clipFromEye;
uniform vec2 clipPerPoint;
uniform vec3 drift;
uniform vec3 streak;
uniform float seconds;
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

    // At warp the nearer stars stream astern, over and over, and each is drawn out along its path.
    float warp = length(streak);
    float near = step(0.55, kind.z);
    float passage = fract(seconds * (0.35 + 0.5 * place.z) + 7.0 * kind.y);
    direction -= streak * near * (0.9 * passage - 0.45);
    light *= mix(vec3(1.0), vec3(1.1, 1.4, 2.2) * sin(3.1416 * passage), warp * near);
    vec4 head = clipFromEye * vec4(direction, 0.0);
    vec4 tail = clipFromEye * vec4(direction + streak * near * (0.05 + 0.13 * place.z), 0.0);
    if (min(head.w, tail.w) < 0.2) {
        gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
        return;
    }
    vec2 reach = 0.5 * (tail.xy / tail.w - head.xy / head.w) / clipPerPoint;
    vec2 along = length(reach) > 0.01 ? normalize(reach) : vec2(1.0, 0.0);
    float radius = 1.7 + 1.9 * brilliance;
    vec2 points = reach + corner.x * (reach + along * radius) + corner.y * vec2(-along.y, along.x) * radius;
    gl_Position = vec4(head.xy / head.w + points * clipPerPoint, 0.0, 1.0);
}
