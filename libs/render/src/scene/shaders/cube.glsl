// The sky is a cube whose six faces lie side by side in one plain texture, which is the cheapest kind to sample.

vec3 cubePoint(int face, vec2 p) {
    vec3 point = vec3(p, face < 3 ? 1.0 : -1.0);
    int axis = face % 3;
    return axis == 0 ? point : axis == 1 ? point.zxy : point.yzx;
}
