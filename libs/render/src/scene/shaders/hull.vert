// Places each instance of a hull, and stretches it at warp.

uniform mat4 clipFromEye;

in vec3 position;
in vec3 normal;
in uvec4 vertexColor;
in vec4 placement; // From the eye, then length.
in vec4 attitude;  // Heading, bank, warp, damage.
in vec4 tint;      // The rim's colour, then how much to lift dark paint.

#ifdef LIT_BY_VERTEX
out vec4 litColor;
#else
out Surface surface;
#endif

#ifdef TEXTURED
in vec2 textureCoordinate;
out vec2 uv;
#endif

void main() {
    vec2 heading = vec2(cos(attitude.x), sin(attitude.x));
    vec2 bank = vec2(cos(attitude.y), sin(attitude.y));
    mat3 worldFromShip = mat3(heading.x, 0.0, heading.y, 0.0, 1.0, 0.0, -heading.y, 0.0, heading.x)
        * mat3(bank.x, -bank.y, 0.0, bank.y, bank.x, 0.0, 0.0, 0.0, 1.0);

    // The forward half draws out logarithmically, and takes a colour by its angle round the keel.
    float stretch = -attitude.z * log(1.0 - 1.9 * clamp(-position.z, 0.0, 0.5));
    vec3 stretched = position - vec3(0.0, 0.0, stretch);
    float hue = 2.0 * atan(position.y, position.x + 1e-6) + 9.0 * position.z + 0.02 * placement.x;
    vec3 rainbow = 0.5 + 0.5 * cos(hue + vec3(0.0, 2.09, 4.19));

    vec4 paint = diffuse * pow(vec4(vertexColor) / 255.0, vec4(2.2, 2.2, 2.2, 1.0));
    paint.rgb *= (1.0 + tint.w) / (1.0 + tint.w * paint.rgb);

    Surface here = Surface(
        placement.xyz + worldFromShip * stretched * placement.w,
        worldFromShip * normal,
        paint,
        vec4(position, attitude.w),
        tint.rgb,
        min(stretch * 1.5, 1.0) * rainbow * rainbow
    );
#ifdef LIT_BY_VERTEX
    litColor = light(here, -here.fromEye, emissive);
#else
    surface = here;
#endif
#ifdef TEXTURED
    uv = vec2(textureCoordinate.x, 1.0 - textureCoordinate.y);
#endif
    gl_Position = clipFromEye * vec4(here.fromEye, 1.0);
}
