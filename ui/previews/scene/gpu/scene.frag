#version 440
#extension GL_GOOGLE_include_directive : require
#include "draw.glsl"

// glTF's metallic and roughness model, under one lamp and a plain sky.

layout(binding = 1) uniform sampler2D baseColorMap;
layout(binding = 2) uniform sampler2D metallicRoughnessMap;
layout(binding = 3) uniform sampler2D normalMap;
layout(binding = 4) uniform sampler2D occlusionMap;
layout(binding = 5) uniform sampler2D emissiveMap;

layout(location = 0) in vec3 worldPosition;
layout(location = 1) in vec3 worldNormal;
layout(location = 2) in vec3 tint;
layout(location = 3) in vec4 worldTangent;
layout(location = 4) in vec4 bothUvs;

layout(location = 0) out vec4 result;

const float lamp = 0.65;

vec2 uvOf(vec4 first, vec4 second)
{
    vec3 uv = vec3(mix(bothUvs.xy, bothUvs.zw, first.w), 1.0);
    return vec2(dot(first.xyz, uv), dot(second.xyz, uv));
}

vec3 unit(vec3 direction)
{
    return direction / max(length(direction), 1e-30);
}

vec3 mappedNormal(vec3 normal)
{
    vec2 uv = uvOf(draw.uvRows[4], draw.uvRows[5]);
    vec3 bump = (texture(normalMap, uv).xyz * 2.0 - 1.0) * vec3(draw.factors.zz, 1.0);
    // Without tangents they follow from how the coordinates change across the screen. v runs down, and green up.
    vec3 across = dFdx(worldPosition), down = dFdy(worldPosition);
    vec2 uvAcross = dFdx(uv), uvDown = dFdy(uv);
    float turn = sign(uvAcross.x * uvDown.y - uvDown.x * uvAcross.y);
    vec3 right = unit(across * uvDown.y - down * uvAcross.y) * turn;
    vec3 up = unit(across * uvDown.x - down * uvAcross.x) * turn;
    if (abs(worldTangent.w) > 0.5) {
        right = unit(worldTangent.xyz);
        up = cross(normal, right) * sign(worldTangent.w);
    }
    right = unit(right - normal * dot(normal, right));
    up = unit(up - normal * dot(normal, up));
    return unit(right * bump.x + up * bump.y + normal * bump.z);
}

// A rough surface mirrors a blurred horizon.
float sky(vec3 direction, float roughness)
{
    float blur = 0.08 + roughness;
    return mix(0.2, 0.55, smoothstep(-blur, blur, direction.y));
}

vec3 shade(vec3 albedo, vec3 normal)
{
    vec3 mixture = texture(metallicRoughnessMap, uvOf(draw.uvRows[2], draw.uvRows[3])).rgb;
    float metallic = clamp(draw.factors.x * mixture.b, 0.0, 1.0);
    float roughness = clamp(draw.factors.y * mixture.g, 0.06, 1.0);
    float exposure = mix(1.0, texture(occlusionMap, uvOf(draw.uvRows[6], draw.uvRows[7])).r, draw.factors.w);
    vec3 glow = draw.emissive.rgb * toLight(texture(emissiveMap, uvOf(draw.uvRows[8], draw.uvRows[9])).rgb);

    vec3 toEye = unit(draw.eye.xyz - worldPosition);
    vec3 halfway = unit(toEye + draw.toLamp.xyz);
    float lit = max(dot(normal, draw.toLamp.xyz), 0.0), seen = max(dot(normal, toEye), 1e-3);
    vec3 diffuse = albedo * (1.0 - metallic);
    vec3 mirrored = mix(vec3(0.04), albedo, metallic);

    // The Trowbridge-Reitz distribution, with Smith's visibility and Schlick's Fresnel term.
    float spread = pow(roughness, 4.0);
    float aligned = max(dot(normal, halfway), 0.0);
    float facets = aligned * aligned * (spread - 1.0) + 1.0;
    float visible = 1.0 / ((lit + sqrt(spread + (1.0 - spread) * lit * lit))
                           * (seen + sqrt(spread + (1.0 - spread) * seen * seen)));
    vec3 fresnel = mix(mirrored, vec3(1.0), pow(clamp(1.0 - dot(toEye, halfway), 0.0, 1.0), 5.0));
    vec3 direct = (diffuse + fresnel * (spread / (facets * facets) * visible)) * (lit * lamp);

    vec3 grazing = mix(mirrored, max(vec3(1.0 - roughness), mirrored), pow(clamp(1.0 - seen, 0.0, 1.0), 5.0));
    vec3 ambient = diffuse * sky(normal, 1.0) + grazing * sky(reflect(-toEye, normal), roughness) * 1.4;
    return direct + ambient * exposure + glow;
}

vec3 toSrgb(vec3 light)
{
    light = clamp(light, 0.0, 1.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main()
{
    vec4 base = texture(baseColorMap, uvOf(draw.uvRows[0], draw.uvRows[1]));
    float opacity = base.a * draw.alpha.x;
    bool isFront = gl_FrontFacing == (draw.manner.z > 0.0);
    vec3 normal = unit(worldNormal);
    if (draw.factors.z != 0.0)
        normal = mappedNormal(normal);
    normal = isFront ? normal : -normal;

    vec3 albedo = toLight(base.rgb) * tint;
    vec3 color = draw.manner.x < 0.5 ? toSrgb(shade(albedo, normal))
                 : draw.manner.x < 1.5 ? toSrgb(albedo)
                                       : normal * 0.5 + 0.5;
    if (opacity < draw.alpha.y || (!isFront && draw.manner.y < 0.5) || dot(draw.cutPlane, vec4(worldPosition, 1.0)) < 0.0)
        discard;
    opacity = mix(1.0, opacity, draw.alpha.z);
    result = vec4(color * opacity, opacity);
}
