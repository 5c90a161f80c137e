// A hull's pixels: lit here, unless its vertices already were.

#ifdef LIT_BY_VERTEX
in vec4 litColor;
#else
in Surface surface;
#endif

#ifdef TEXTURED
uniform sampler2D diffuseMap;
uniform sampler2D emissiveMap;
in vec2 uv;
#endif

out vec4 fragment;

void main() {
#ifdef LIT_BY_VERTEX
    fragment = litColor;
#else
    Surface here = surface;
    vec3 glow = emissive;
#ifdef TEXTURED
    vec4 texel = texture(diffuseMap, uv);
    here.paint *= vec4(pow(texel.rgb, vec3(2.2)), texel.a);
    glow *= pow(texture(emissiveMap, uv).rgb, vec3(2.2));
#endif
    fragment = light(here, cross(dFdx(here.fromEye), dFdy(here.fromEye)), glow);
#endif
}
