// One Part. DrawValues, in gpu_renderer.cpp, fills it.
layout(std140, binding = 0) uniform Draw {
    mat4 toScreen;
    mat4 toWorld;
    mat4 normalToWorld;
    vec4 cutPlane;
    vec4 eye;
    vec4 toLamp;
    vec4 ownColor;   // Alpha says how far it replaces the vertices'.
    vec4 emissive;
    vec4 factors;    // Metallic, roughness, the normal map's scale, occlusion's strength.
    vec4 alpha;      // Opacity, cutoff, whether it blends.
    vec4 manner;     // Part::Light, whether it has two sides, and -1 if it is mirrored.
    vec4 uvRows[10]; // Two for each map. The fourth number is its set.
} draw;

vec3 toLight(vec3 srgb)
{
    return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}
