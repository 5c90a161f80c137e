// A planet: its surface and drifting clouds, lit by the sun, inside a rim of air.

uniform sampler2D surface; // Colour, then cloud.
uniform mat3 worldFromGlobe;
uniform vec3 toSun;
uniform vec3 sunColor;
uniform vec3 airColor;
uniform float reach;
uniform float turns;

in vec2 disc;
out vec4 fragment;

void main() {
    float radius = length(disc);
    float depth = sqrt(max(1.0 - radius * radius, 0.0));
    vec3 n = worldFromGlobe * vec3(disc / max(radius, 1.0), depth);

    const mat3 AXIAL_TILT = mat3(0.95, 0.31, 0.0, -0.31, 0.95, 0.0, 0.0, 0.0, 1.0);
    vec3 local = AXIAL_TILT * n;
    vec2 uv = vec2(atan(local.z, local.x) / 6.2832 + turns, 0.5 + asin(clamp(local.y, -0.999, 0.999)) / 3.15);
    vec3 ground = texture(surface, uv).rgb;
    float cloud = texture(surface, uv + vec2(turns, 0.0)).a;

    float facing = dot(n, toSun);
    float day = smoothstep(-0.08, 0.12, facing) * sqrt(max(facing * 0.9 + 0.1, 0.0));
    float sea = smoothstep(0.1, 0.2, ground.b - ground.r) * (1.0 - cloud);
    float glint = pow(max(dot(n, normalize(toSun + worldFromGlobe[2])), 0.0), 70.0) * sea * 0.3;
    vec3 color = (mix(ground, vec3(0.97), cloud) + glint) * (sunColor * day + vec3(0.035, 0.045, 0.075));

    vec3 air = airColor * smoothstep(-0.35, 0.5, facing);
    float limb = (1.0 - depth) * (1.0 - depth);
    color = color * (1.0 - 0.55 * limb) + air * (0.06 + 0.7 * limb);
    float halo = clamp((reach - radius) / (reach - 1.0), 0.0, 1.0);
    float body = clamp((1.0 - radius) / fwidth(radius) + 0.5, 0.0, 1.0);
    fragment = vec4(mix(air * halo * halo * halo * 0.85, color, body), body);
}
