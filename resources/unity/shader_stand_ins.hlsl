// The declarations that a project's shader may use without defining them. They replace all of Unity's includes.
#define UNITY_VERSION 202230
#define SHADER_TARGET 30
#define SHADER_API_GLCORE 1
#define UNITY_PI 3.14159265359
#define UNITY_TWO_PI 6.28318530718
#define UNITY_HALF_PI 1.57079632679
#define UNITY_INV_PI 0.31830988618

#define fixed float
#define fixed2 float2
#define fixed3 float3
#define fixed4 float4
#define fixed2x2 float2x2
#define fixed3x3 float3x3
#define fixed4x4 float4x4

SamplerState easelSampler;
#define sampler2D Texture2D
#define sampler2D_float Texture2D
#define sampler2D_half Texture2D
#define tex2D easelSample
#define tex2Dgrad easelSample
#define tex2Dlod(t, uv) t.SampleLevel(easelSampler, (uv).xy, (uv).w)
#define tex2Dbias(t, uv) t.SampleBias(easelSampler, (uv).xy, (uv).w)
#define tex2Dproj(t, uv) t.Sample(easelSampler, (uv).xy / (uv).w)
float4 easelSample(Texture2D t, float2 uv) { return t.Sample(easelSampler, uv); }
float4 easelSample(Texture2D t, float2 uv, float2 dx, float2 dy) { return t.SampleGrad(easelSampler, uv, dx, dy); }
#define fmod(a, b) ((a) - (b) * trunc((a) / (b)))

// World space is screen space, in pixels.
float4x4 unity_ObjectToWorld;
float4x4 unity_WorldToObject;
float4x4 UNITY_MATRIX_P;
float4x4 UNITY_MATRIX_MVP;
float4 _ScreenParams;
static const float4x4 UNITY_MATRIX_V = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_MV unity_ObjectToWorld
#define UNITY_MATRIX_VP UNITY_MATRIX_P
#define _Object2World unity_ObjectToWorld

// A preview is at time 0.
static const float4 _Time = 0;
static const float4 _SinTime = 0;
static const float4 _CosTime = 1;
static const float4 unity_DeltaTime = float4(0.02, 50, 0.02, 50);
static const float4 _ProjectionParams = float4(1, 0.3, 1000, 0.001);
static const float3 _WorldSpaceCameraPos = float3(0, 0, -1000);
static const int unity_StereoEyeIndex = 0;

#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
#define TRANSFORM_TEX(uv, name) ((uv).xy * name##_ST.xy + name##_ST.zw)
#define UNITY_DECLARE_DEPTH_TEXTURE(name) Texture2D name
#define UNITY_PROJ_COORD(value) value
#define UNITY_VPOS_TYPE float4
#define UNITY_UNROLL
#define UNITY_BRANCH
#define UNITY_LOOP
#define CBUFFER_START(name)
#define CBUFFER_END
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_FOG_COORDS(index)
#define UNITY_TRANSFER_FOG(output, position)
#define UNITY_APPLY_FOG(coordinate, color)
#define UNITY_APPLY_FOG_COLOR(coordinate, color, fogColor)

float4 UnityObjectToClipPos(float3 position) { return mul(UNITY_MATRIX_MVP, float4(position, 1)); }
float4 UnityObjectToClipPos(float4 position) { return UnityObjectToClipPos(position.xyz); }

// UnityCG.cginc
struct appdata_base { float4 vertex : POSITION; float3 normal : NORMAL; float4 texcoord : TEXCOORD0; };
struct appdata_img { float4 vertex : POSITION; float2 texcoord : TEXCOORD0; };
struct appdata_full {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    float4 color : COLOR;
};
struct v2f_img { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };

v2f_img vert_img(appdata_img input) {
    v2f_img output;
    output.pos = UnityObjectToClipPos(input.vertex);
    output.uv = input.texcoord;
    return output;
}

float4 ComputeScreenPos(float4 position) { return float4((position.xy + position.w) / 2, position.zw); }
#define ComputeGrabScreenPos ComputeScreenPos

float4 UnityPixelSnap(float4 position) {
    float2 halfSize = _ScreenParams.xy / 2;
    return float4(round(position.xy / position.w * halfSize) / halfSize * position.w, position.zw);
}

float Luminance(float3 color) { return dot(color, float3(0.22, 0.707, 0.071)); }
float3 GammaToLinearSpace(float3 color) { return lerp(color / 12.92, pow((color + 0.055) / 1.055, 2.4), step(0.04045, color)); }
float3 LinearToGammaSpace(float3 color) { return lerp(color * 12.92, 1.055 * pow(color, 1 / 2.4) - 0.055, step(0.0031308, color)); }
#ifdef UNITY_COLORSPACE_GAMMA
bool IsGammaSpace() { return true; }
#else
bool IsGammaSpace() { return false; }
#endif

// UnityUI.cginc
#define UIGammaToLinear GammaToLinearSpace
float UnityGet2DClipping(float2 position, float4 rect) { return all(position >= rect.xy) && all(position <= rect.zw) ? 1 : 0; }
