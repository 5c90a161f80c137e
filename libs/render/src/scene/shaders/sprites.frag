// Bakes the particles' shapes, four across and two down, in the order of `Sprite`.
// Red is the part that takes the particle's colour, green the part that burns white, blue what it hides.

in vec2 uv;
out vec4 fragment;

float bell(float x) {
    return exp(-x * x);
}

vec3 shape(int sprite, vec2 p) {
    float radius = length(p);
    float within = 1.0 - smoothstep(0.55, 0.97, radius);
    float along = p.x * 0.5 + 0.5;
    if (sprite == 0) { // Glow
        return vec3(0.55 * bell(radius * 2.1) + 0.45 * bell(radius * 4.5), 0.7 * bell(radius * 7.0), 0.0) * within;
    }
    if (sprite == 1) { // Flare
        vec2 slant = vec2(p.x + p.y, p.x - p.y) * 0.707;
        float spikes = bell(p.x * 34.0) + bell(p.y * 34.0) + 0.5 * (bell(slant.x * 30.0) + bell(slant.y * 30.0)) * within;
        spikes *= pow(max(0.97 - radius, 0.0), 1.5);
        return vec3(0.8 * bell(radius * 3.0) * within + spikes, bell(radius * 9.0) + 0.3 * spikes, 0.0);
    }
    if (sprite == 2) { // Beam
        float ends = smoothstep(1.0, 0.96, abs(p.x)) * (1.0 - smoothstep(0.6, 0.97, abs(p.y)));
        return vec3(0.4 * bell(p.y * 1.7) + 0.7 * bell(p.y * 3.4), 0.6 * bell(p.y * 11.0), 0.0) * ends;
    }
    if (sprite == 3) { // Plume, brightest toward +x
        float across = p.y / (0.3 + 0.7 * along);
        float body = smoothstep(0.99, 0.93, along) * along * along * (1.0 - smoothstep(0.6, 0.97, abs(p.y)));
        return vec3(bell(across * 2.0), bell(across * 4.5) * along * along * along, 0.0) * body;
    }
    if (sprite == 4) { // Puff
        float billow = clouds(vec3(p * 3.2, 4.0), 5, 0.6);
        float body = smoothstep(0.0, 0.75, 1.7 * billow - 0.05 - radius) * within;
        return vec3(body * (0.25 + 1.3 * billow), 0.55 * pow(body * billow * 1.5, 4.0), body);
    }
    if (sprite == 5) { // Ring
        float streaks = 0.55 + 0.9 * clouds(vec3(p / (radius + 1e-4) * 9.0, radius * 2.0), 3, 0.6);
        float wake = exp((radius - 0.92) * 9.0 / streaks) * smoothstep(0.96, 0.91, radius);
        return vec3(wake * streaks * 0.8, 0.6 * bell((radius - 0.91) * 45.0), 0.0);
    }
    if (sprite == 6) { // Cell
        float hexagon = max(abs(p.x), dot(abs(p), vec2(0.5, 0.866)));
        float border = bell((hexagon - 0.7) * 9.0) * smoothstep(0.85, 0.8, hexagon);
        return vec3(0.7 * border + 0.35 * smoothstep(0.8, 0.7, hexagon), 0.2 * border, 0.0);
    }
    // Shard
    float edge = max(max(dot(p, vec2(0.4, 1.7)), dot(p, vec2(0.8, -1.5))), max(dot(p, vec2(-1.1, -0.3)), p.x));
    float solid = smoothstep(0.7, 0.6, edge);
    return vec3(solid * (p.y > 0.3 * p.x ? 1.0 : 0.45), 0.0, solid);
}

void main() {
    vec2 cell = uv * vec2(4.0, 2.0);
    fragment = vec4(shape(int(cell.x) + 4 * int(cell.y), fract(cell) * 2.0 - 1.0), 1.0);
}
