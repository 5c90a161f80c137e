// The editor's backdrop, floor grid and bow arrow, under the finished picture of the model.

uniform sampler2D picture;
uniform mat3 worldFromView;
uniform vec2 spread;
uniform vec3 eye;
uniform vec3 footprint; // Half width, height of the floor, half length.
uniform vec3 centreColor;
uniform vec3 edgeColor;
uniform vec3 lineColor;
uniform vec3 arrowColor;

in vec2 uv;
out vec4 fragment;

float grid(vec2 point, vec2 pixel, float spacing) {
    vec2 pixelsAway = abs(fract(point / spacing + 0.5) - 0.5) * spacing / pixel;
    vec2 line = clamp(1.0 - pixelsAway, 0.0, 1.0) * clamp(spacing / pixel / 6.0 - 0.4, 0.0, 1.0);
    return max(line.x, line.y);
}

// Signed distance to an arrow that starts at the origin and points along +y.
float arrow(vec2 p) {
    p.x = abs(p.x);
    float shaft = max(p.x - 0.009, abs(p.y - 0.03) - 0.03);
    float head = max(dot(p - vec2(0.0, 0.11), vec2(0.86, 0.51)), 0.05 - p.y);
    return min(shaft, head);
}

void main() {
    vec2 clip = uv * 2.0 - 1.0;
    vec3 color = mix(centreColor, edgeColor, smoothstep(0.0, 1.5, length(clip - vec2(0.0, 0.1))));

    vec3 ray = worldFromView * vec3(clip * spread, -1.0);
    vec2 point = eye.xz + ray.xz * (footprint.y - eye.y) / min(ray.y, -1e-4);
    vec2 pixel = fwidth(point) + 1e-6;
    float above = smoothstep(0.0, 0.1, eye.y - footprint.y) * step(ray.y, -1e-3);
    float fade = above * (1.0 - smoothstep(0.3, 1.6, length(point)));
    color = mix(color, lineColor, fade * max(0.22 * grid(point, pixel, 0.1), 0.5 * grid(point, pixel, 0.5)));
    color *= 1.0 - 0.42 * above * (1.0 - smoothstep(0.25, 1.15, length(point / (footprint.xz + 0.06))));
    float inside = 0.5 - arrow(vec2(point.x, -point.y - footprint.z - 0.02)) / (0.5 * (pixel.x + pixel.y));
    color = mix(color, arrowColor, 0.85 * above * clamp(inside, 0.0, 1.0));

    // Dithered, since a dark gradient would show its steps.
    color += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    vec4 model = texture(picture, uv);
    fragment = vec4(color * (1.0 - model.a) + model.rgb, 1.0);
}
