// One rectangle of the viewport per instance, at the far plane.

uniform vec2 margin;

in vec2 corner;
in vec4 bounds; // The least and the greatest corner, in clip space.
out vec2 uv;

void main() {
    vec2 clip = mix(bounds.xy, bounds.zw, corner * 0.5 + 0.5) + corner * margin;
    uv = clip * 0.5 + 0.5;
    gl_Position = vec4(clip, 1.0, 1.0);
}
