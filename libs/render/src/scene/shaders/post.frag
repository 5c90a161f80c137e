// The last pass: adds bloom and drains colour.

uniform sampler2D picture;
uniform float desaturation;
#ifdef BLOOM
uniform sampler2D nearBloom;
uniform sampler2D wideBloom;
#endif

in vec2 uv;
out vec4 fragment;

void main() {
    vec3 color = texture(picture, uv).rgb;
#ifdef BLOOM
    vec3 bloom = 0.45 * texture(nearBloom, uv).rgb + 0.75 * texture(wideBloom, uv).rgb;
    color += min(bloom, 1.0) * (1.0 - color);
#endif
    fragment = vec4(mix(color, vec3(dot(color, vec3(0.3, 0.59, 0.11))), desaturation), 1.0);
}
