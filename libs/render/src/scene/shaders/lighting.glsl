// Lights a hull with key, fill, sky and rim. Works in linear light and gives premultiplied sRGB.

uniform vec3 keyDirection;
uniform vec3 keyColor;
uniform vec3 fillDirection;
uniform vec3 fillColor;
uniform vec3 skyColor;

uniform vec4 diffuse;  // Colour, then opacity.
uniform vec4 specular; // Colour, then exponent.
uniform vec3 emissive;

struct Surface {
    vec3 fromEye;
    vec3 normal;
    vec4 paint;
    vec4 shipPoint; // Ship space, then damage.
    vec3 rimColor;
    vec3 warpGlow;
};

// Neither winding nor normals can be trusted to face outward, so the normal is turned to the side of `seenSide`.
vec4 light(Surface surface, vec3 seenSide, vec3 glow) {
    vec3 n = surface.normal * inversesqrt(dot(surface.normal, surface.normal) + 1e-12);
    n = dot(n, seenSide) < 0.0 ? -n : n;
    vec3 toEye = -normalize(surface.fromEye);

    // Scorch marks spread with damage, and the oldest smoulder.
    vec4 place = surface.shipPoint;
    vec3 waves = abs(fract(place.xyz * 4.3 + abs(fract(place.zxy * 7.9) - 0.5)) - 0.5);
    vec3 grain = abs(fract(place.xzy * 31.0 + waves.zxy * 5.0) - 0.5);
    float burn = place.w * 0.8 - dot(waves, vec3(0.8)) - dot(grain, vec3(0.15));
    float intact = 1.0 - 0.92 * clamp(burn * 7.0 + 0.6, 0.0, 1.0) * min(place.w * 8.0, 1.0);
    vec3 albedo = surface.paint.rgb * intact;
    glow = glow * intact + surface.warpGlow + vec3(1.6, 0.2, 0.01) * clamp(burn * 4.0 - 1.0, 0.0, 1.0);

    float key = max(dot(n, keyDirection), 0.0);
    float fill = max(dot(n, fillDirection) * 0.7 + 0.3, 0.0);
    float alignment = max(dot(n, normalize(keyDirection + toEye)), 0.0);
    float highlight = alignment / (specular.w - (specular.w - 1.0) * alignment);
    float edge = 1.0 - clamp(dot(n, toEye), 0.0, 1.0);
    edge *= edge;
    // Even black paint has some sheen, which keeps its shape readable.
    vec3 color = (albedo + 0.012) * (keyColor * key + fillColor * fill + skyColor * (0.6 + 0.4 * n.y)) + glow
        + specular.rgb * keyColor * (highlight * highlight * key * intact)
        + surface.rimColor * (albedo + 0.12) * (edge * edge);

    // Light past white spills into the other channels, so that strong glows have a hot core.
    color = clamp(color + 0.12 * max(max(color.r, max(color.g, color.b)) - 1.0, 0.0), 0.0, 1.0);
    // Close to the sRGB curve, at a fraction of the cost of pow.
    vec3 root = sqrt(color);
    return vec4(root * (1.2 - 0.2 * root), 1.0) * surface.paint.a;
}
