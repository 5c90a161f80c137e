// Lays the double-size hulls into the picture. Each pixel falls between four texels, and so gets their mean.

uniform sampler2D picture;
uniform sampler2D depths;

in vec2 uv;
out vec4 fragment;

void main() {
    fragment = texture(picture, uv);
    // Always short of the far plane, so that where patches overlap the second fails the depth test.
    gl_FragDepth = min(texture(depths, uv).r, 0.999999);
}
