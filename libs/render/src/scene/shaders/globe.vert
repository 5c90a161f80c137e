// A quad that faces the eye, in which a fragment shader draws a sphere.

uniform mat4 clipFromEye;
uniform mat3 worldFromGlobe; // Right, up, toward the eye.
uniform float angularRadius; // As a tangent.
uniform float reach;         // In radii.

in vec2 corner;
out vec2 disc;

void main() {
    disc = corner * reach;
    vec3 direction = worldFromGlobe * vec3(disc * angularRadius, -1.0);
    gl_Position = (clipFromEye * vec4(direction, 0.0)).xyww * vec4(1.0, 1.0, 0.0, 1.0);
}
