// Colours a sprite. Premultiplied, so that light and smoke share one draw.

uniform sampler2D sprites;

in vec2 uv;
in vec4 tint; // Light, then how much it hides.
out vec4 fragment;

void main() {
    vec3 shape = texture(sprites, uv).rgb;
    float heat = max(max(tint.r, max(tint.g, tint.b)) - 0.5 * tint.a, 0.0);
    fragment = vec4(tint.rgb * shape.r + heat * shape.g, tint.a * shape.b);
}
