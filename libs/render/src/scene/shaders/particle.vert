// Spreads each particle's quad: toward the eye, along a line, or flat across a normal.

uniform mat4 clipFromEye;
uniform mat3 worldFromView;
uniform float tangentPerPoint;

in vec2 corner;
in vec4 centre; // From the eye, then radius.
in vec3 axis;   // The spin in x, half the line, or the normal.
in vec3 style;  // Sprite, pose, least radius in points.
in vec4 color;

out vec2 uv;
out vec4 tint;

void main() {
    bool facing = style.y == 0.0, line = style.y == 1.0;
    vec3 point = centre.xyz + (line ? axis * corner.x : vec3(0.0));
    float radius = max(centre.w, length(point) * tangentPerPoint * style.z);
    if (facing) {
        vec2 spin = vec2(cos(axis.x), sin(axis.x));
        point += worldFromView * vec3(mat2(spin, -spin.y, spin.x) * corner, 0.0) * radius;
    } else if (line) {
        point += normalize(cross(axis, point) + 1e-9) * corner.y * radius;
    } else {
        vec3 level = normalize(vec3(axis.z + 1e-5, 0.0, -axis.x));
        point += (level * corner.x + cross(axis, level) * corner.y) * radius;
    }
    gl_Position = clipFromEye * vec4(point, 1.0);
    if (facing) {
        // A glow fills a volume, so its depth is taken nearer the eye, where a hull won't slice it.
        vec4 nearer = clipFromEye * vec4(point * max(1.0 - 0.4 * radius / length(point), 0.5), 1.0);
        gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    }
    uv = (vec2(mod(style.x, 4.0), floor(style.x / 4.0)) + 0.5 + 0.496 * corner) / vec2(4.0, 2.0);
    tint = color;
}
