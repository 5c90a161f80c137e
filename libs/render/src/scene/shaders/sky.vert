// One face of the sky per instance.

uniform mat4 clipFromEye;
uniform float facePixels;

in vec2 corner;
out vec2 uv;

void main() {
    // A face's edges run through the middle of its outer texels, which its neighbours repeat.
    vec2 inFace = 0.5 + 0.5 * corner * (facePixels - 1.0) / facePixels;
    uv = (vec2(gl_InstanceID % 3, gl_InstanceID / 3) + inFace) / vec2(3.0, 2.0);
    gl_Position = (clipFromEye * vec4(cubePoint(gl_InstanceID, corner), 0.0)).xyww * vec4(1.0, 1.0, 0.0, 1.0);
}
