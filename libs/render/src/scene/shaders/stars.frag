// A star is a soft dot.

in vec2 offset;
in vec3 light;
out vec4 fragment;

void main() {
    float falloff = max(1.0 - dot(offset, offset), 0.0);
    fragment = vec4(light * falloff * falloff * falloff, 0.0);
}
