// Lights a hull with key, fill, sky and rim. Works in linear light and writes premultiplied sRGB.

uniform vec3 keyDirection;
uniform vec3 keyColor;
uniform vec3 fillDirection;
uniform vec3 fillColor;
uniform vec3 skyColor;

uniform vec4 diffuse;  // Colour, then opacity.
uniform vec4 specular; // Colour, then exponent.
uniform vec3 emissive;

in vec3 fromEye;
in vec3 worldNormal;
in vec4 paint;
in vec4 shipPoint;
in vec3 rimColor;
in vec3 warpGlow;

#ifdef TEXTURED
uniform sampler2D diffuseMap;
uniform sampler2D emissiveMap;
in vec2 uv;
#endif

out vec4 fragment;

void main() {
    vec4 surface = diffuse * paint;
    vec3 glow = emissive;
#ifdef TEXTURED
    vec4 texel = texture(diffuseMap, uv);
    surface *= vec4(pow(texel.rgb, vec3(2.2)), texel.a);
    glow *= pow(texture(emissiveMap, uv).rgb, vec3(2.2));
#endif

    // Neither winding nor normals can be trusted to face outward, but the side that we see faces us.
    vec3 n = worldNormal * inversesqrt(dot(worldNormal, worldNormal) + 1e-12);
    n = dot(n, cross(dFdx(fromEye), dFdy(fromEye))) < 0.0 ? -n : n;
    vec3 toEye = -normalize(fromEye);

    // Scorch marks spread with damage, and the oldest smoulder.
    vec3 waves = abs(fract(shipPoint.xyz * 4.3 + abs(fract(shipPoint.zxy * 7.9) - 0.5)) - 0.5);
    vec3 grain = abs(fract(shipPoint.xzy * 31.0 + waves.zxy * 5.0) - 0.5);
    float burn = shipPoint.w * 0.75 - dot(waves, vec3(0.8)) - dot(grain, vec3(0.15));
    float intact = 1.0 - 0.88 * smoothstep(-0.08, 0.08, burn) * min(shipPoint.w * 8.0, 1.0);
    surface.rgb *= intact;
    glow = glow * intact + vec3(1.6, 0.28, 0.02) * smoothstep(0.2, 0.42, burn);

    float key = max(dot(n, keyDirection), 0.0);
    float fill = max(dot(n, fillDirection) * 0.7 + 0.3, 0.0);
    vec3 light = keyColor * key + fillColor * fill + skyColor * (0.6 + 0.4 * n.y);

    float alignment = max(dot(n, normalize(keyDirection + toEye)), 0.0);
    float highlight = alignment / (specular.w - (specular.w - 1.0) * alignment);
    float edge = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);
    edge *= edge;
    vec3 color = surface.rgb * light + glow + warpGlow
        + specular.rgb * keyColor * (highlight * highlight * key * intact)
        + rimColor * (surface.rgb + 0.12) * (edge * edge);

    // Light past white spills into the other channels, so that strong glows have a hot core.
    color += 0.12 * max(max(color.r, max(color.g, color.b)) - 1.0, 0.0);
    fragment = vec4(pow(clamp(color, 1e-6, 1.0), vec3(1.0 / 2.2)), 1.0) * surface.a;
}
