// Precedes both stages of a translated shader, and adapts them to the renderer's conventions.

// Each invocation may run this many loop iterations, which bounds the time of an endless loop.
int easelLoopBudget = 1024;

vec4 easelToBlendingSpace(vec4 color) {
#ifdef LINEAR_COLOR_SPACE
    color.rgb = mix(color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, color.rgb));
#endif
    return color;
}

// Textures are stored top row first, with premultiplied alpha.
vec2 easelFlip(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
vec4 easelDecode(vec4 texel) { return easelToBlendingSpace(vec4(texel.rgb / max(texel.a, 1e-6), texel.a)); }
vec4 easel_texture(sampler2D image, vec2 uv) { return easelDecode(texture(image, easelFlip(uv))); }
vec4 easel_texture(sampler2D image, vec2 uv, float bias) { return easel_texture(image, uv); }
vec4 easel_textureLod(sampler2D image, vec2 uv, float level) { return easelDecode(textureLod(image, easelFlip(uv), level)); }
vec4 easel_textureGrad(sampler2D image, vec2 uv, vec2 dx, vec2 dy) { return easelDecode(textureGrad(image, easelFlip(uv), dx, dy)); }
