// The sun: a white-hot disc in a rayed corona.

uniform vec3 sunColor;
uniform float reach;

in vec2 disc;
out vec4 fragment;

void main() {
    float radius = length(disc) + 1e-4;
    vec2 way = disc / radius;
    vec2 folds = abs(fract(vec2(way.x * 2.3 + way.y * 1.1, way.y * 3.7 - way.x * 1.9)) - 0.5);
    float rays = 0.88 + 0.24 * (smoothstep(0.0, 0.5, folds.x) * smoothstep(0.0, 0.5, folds.y));
    float height = max(radius - 0.9, 0.0);
    float fade = max(1.0 - radius / reach, 0.0);
    float corona = (0.8 * rays / (1.0 + 1.0 * height) + 0.7 / (1.0 + 14.0 * height)) * fade * fade;
    float body = 1.0 - smoothstep(0.82, 1.06, radius);
    vec3 face = sunColor + 0.7 * (1.0 - 0.9 * radius * radius);
    fragment = vec4(mix(sunColor * corona + 0.08 * corona * corona, face, body), body);
}
