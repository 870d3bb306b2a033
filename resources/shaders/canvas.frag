#version 330 core

in vec2 rootPosition;
in vec2 uv;
in vec4 tint;

// Has premultiplied alpha.
uniform sampler2D image;
// `clipBox` is (min x, min y, max x, max y). `clipFade` is the width of the soft edge inside it on each axis.
uniform vec4 clipBox;
uniform vec2 clipFade;
// Fragments with a lower alpha are discarded, so that a mask does not write the stencil there.
uniform float alphaCutoff;

out vec4 result;

#ifdef LINEAR_COLOR_SPACE
vec3 toBlendingSpace(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}
#else
#define toBlendingSpace(color) (color)
#endif

#ifdef MATERIAL_EFFECTS
// `filterModes` is (tone, blend, blendsVertexColor) and `filterAmounts` is (toneAmount, blendAmount) of MaterialEffects.
uniform ivec3 filterModes;
uniform vec2 filterAmounts;
uniform vec3 blendColor;
// Each channel has the coverage of the soft mask at one nesting depth. `softMaskChannels` is 1 for those that apply.
uniform sampler2D softMasks;
uniform vec4 softMaskChannels;
// 0 draws colors. 1 outputs a soft mask's coverage from its texture, and 2 includes the vertex alpha.
uniform int softMaskOutput;
uniform vec4 softMaskRamp;

vec3 applyColorFilter(vec3 texelColor, vec3 vertexColor) {
    vec3 color = filterModes.z != 0 ? texelColor : texelColor * vertexColor;
    vec3 operand = filterModes.z != 0 ? vertexColor : toBlendingSpace(blendColor);
    float luminance = dot(color, vec3(0.22, 0.707, 0.071));
    vec3 tones[4] = vec3[](color, vec3(luminance), luminance * vec3(1.07, 0.74, 0.43), 1.0 - color);
    color = mix(color, tones[filterModes.x], filterAmounts.x);
    vec3 blends[5] = vec3[](color, color * operand, color + operand, color - operand, operand);
    return clamp(mix(color, blends[filterModes.y], filterAmounts.y), 0.0, 1.0);
}
#endif

void main() {
    // The less minified axis selects the mip level, so that the compressed center of a sliced sprite is as sharp as
    // its corners.
    vec2 texels = uv * vec2(textureSize(image, 0));
    float minification = min(length(dFdx(texels)), length(dFdy(texels)));
    vec4 texel = textureLod(image, uv, log2(max(minification, 1e-6)) - 0.7);
#if defined(MATERIAL_EFFECTS)
    vec3 color = applyColorFilter(toBlendingSpace(texel.rgb / max(texel.a, 1e-6)), toBlendingSpace(tint.rgb)) * texel.a;
#elif defined(LINEAR_COLOR_SPACE)
    vec3 color = toBlendingSpace(tint.rgb) * toBlendingSpace(texel.rgb / max(texel.a, 1e-6)) * texel.a;
#else
    vec3 color = tint.rgb * texel.rgb;
#endif

    vec2 inside = min(rootPosition - clipBox.xy, clipBox.zw - rootPosition);
    vec2 fade = min(inside, clipFade) / clipFade;
    result = vec4(color, texel.a) * (tint.a * fade.x * fade.y);
    if (min(inside.x, inside.y) < 0.0 || result.a < alphaCutoff) {
        discard;
    }
#ifdef MATERIAL_EFFECTS
    if (softMaskOutput != 0) {
        float alpha = softMaskOutput == 2 ? texel.a * tint.a : texel.a;
        float ramp = clamp((alpha - softMaskRamp.x) / max(softMaskRamp.y - softMaskRamp.x, 1e-6), 0.0, 1.0);
        result = vec4(pow(max(ramp * softMaskRamp.z, 1e-6), softMaskRamp.w));
    } else if (softMaskChannels.x != 0.0) {
        vec4 coverage = mix(vec4(1.0), texelFetch(softMasks, ivec2(gl_FragCoord.xy), 0), softMaskChannels);
        result *= coverage.x * coverage.y * coverage.z * coverage.w;
    }
#endif
}
