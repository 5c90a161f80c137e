// One step of bloom: a wide, soft sample of a picture, less what is too dim to bloom.

uniform sampler2D picture;
uniform vec2 stride;
uniform float threshold;

in vec2 uv;
out vec4 fragment;

vec3 bright(vec2 offset) {
    return max(texture(picture, uv + offset * stride).rgb - threshold, 0.0) / (1.0 - threshold);
}

void main() {
    vec3 sum = bright(vec2(1.0, 1.0)) + bright(vec2(-1.0, 1.0)) + bright(vec2(1.0, -1.0)) + bright(vec2(-1.0, -1.0));
    fragment = vec4(sum / 4.0, 1.0);
}
