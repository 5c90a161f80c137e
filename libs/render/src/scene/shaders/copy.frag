// Shows a texture as it is.

uniform sampler2D picture;

in vec2 uv;
out vec4 fragment;

void main() {
    fragment = texture(picture, uv);
}
