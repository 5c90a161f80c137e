// Bakes the nebula: glowing gas in two colours along a tilted band, crossed by dark dust.

uniform float facePixels;
uniform vec3 seed;
uniform vec3 deepColor;
uniform vec3 gasColor;
uniform vec3 accentColor;

in vec2 uv;
out vec4 fragment;

void main() {
    vec2 cell = uv * vec2(3.0, 2.0);
    vec2 inFace = (fract(cell) * 2.0 - 1.0) * facePixels / (facePixels - 1.0);
    vec3 direction = normalize(cubePoint(int(cell.x) + 3 * int(cell.y), inFace));

    vec3 p = direction * 2.6 + seed;
    vec3 swirl = vec3(clouds(p + 7.0, 3, 0.5), clouds(p + 19.0, 3, 0.5), clouds(p + 31.0, 3, 0.5)) - 0.5;
    float gas = clouds(p * 1.4 + swirl * 0.9, 7, 0.63);
    float dust = clouds(p * 2.1 - swirl * 0.8 + 53.0, 6, 0.62);

    // The camera looks a little below the horizon, so that is where the band lies.
    float latitude = direction.y + 0.2 + 0.16 * direction.x + 0.55 * swirl.x;
    float band = exp(-latitude * latitude * 12.0);
    float density = smoothstep(0.36, 0.86, gas + 0.2 * band - 0.09);
    vec3 glow = mix(gasColor, accentColor, smoothstep(-0.08, 0.3, swirl.y + 0.9 * (gas - 0.55)));

    vec3 color = deepColor * (0.2 + 1.2 * gas * (0.3 + band));
    color += glow * density * density * (0.1 + 0.42 * band);
    color += (glow + 0.08) * pow(density, 5.0) * band * 0.7;
    // Thin bright sheets, where the gas is seen edge on.
    float sheet = pow(1.0 - min(abs(dust - 0.44) * 9.0, 1.0), 3.0);
    color += (glow + 0.03) * sheet * density * density * band * 0.4;
    // Dust hides the gas behind it, and catches light along its edge.
    float lane = smoothstep(0.51, 0.65, dust);
    color *= 1.0 - 0.8 * lane + 0.7 * lane * (1.0 - lane);

    color = pow(color / (1.0 + 2.0 * color), vec3(1.0 / 2.2));
    fragment = vec4(color + (random3(ivec3(gl_FragCoord.xy, 0)) - 0.5) / 255.0, 1.0);
}
