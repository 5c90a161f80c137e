// A quad that faces the eye, in which a fragment shader draws a sphere.

uniform mat4 clipFromEye;
uniform mat3 worldFromGlobe; // Right, up, toward the eye.
uniform float angularRadius; // As a tangent.
uniform float reach;         // In radii.

in vec2 corner;
out vec2 disc;

void main() {
    disc = corner * reach;
    vec3 centre = -worldFromGlobe[2];
    vec3 offset = worldFromGlobe * vec3(disc * angularRadius, 0.0);

    // Perspective makes an egg of a sphere near the edge of the picture; this squeezes it round again.
    vec3 forward = transpose(clipFromEye)[3].xyz;
    float ahead = dot(forward, centre);
    offset -= (forward - centre * ahead) * dot(offset, forward) * smoothstep(0.3, 0.7, ahead) / (1.0 + abs(ahead));

    vec3 direction = centre + offset;
    gl_Position = (clipFromEye * vec4(direction, 0.0)).xyww * vec4(1.0, 1.0, 0.0, 1.0);
}
