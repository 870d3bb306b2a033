// Easel's equivalent of the default UI shader, for a material that sets its color or its stencil state.
Shader "Easel/Default UI" {
    Properties {
        _Color ("", Color) = (1, 1, 1, 1)
        _Stencil ("", Float) = 0
        _StencilComp ("", Float) = 8
        _StencilOp ("", Float) = 0
        _StencilReadMask ("", Float) = 255
        _StencilWriteMask ("", Float) = 255
        _ColorMask ("", Float) = 15
    }
    SubShader {
        Cull Off
        Blend SrcAlpha OneMinusSrcAlpha
        ColorMask [_ColorMask]
        Stencil { Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask] }
        Pass {
            CGPROGRAM
            #pragma vertex transformVertex
            #pragma fragment shadeFragment
            #pragma multi_compile _ UNITY_UI_ALPHACLIP

            sampler2D _MainTex;
            float4 _Color;
            float4 _ClipRect;

            struct Varyings { float4 position : SV_POSITION; float4 tint : COLOR; float4 uvAndPosition : TEXCOORD0; };

            Varyings transformVertex(appdata_full input) {
                Varyings output = { UnityObjectToClipPos(input.vertex), input.color * _Color, float4(input.texcoord.xy, input.vertex.xy) };
                return output;
            }

            float4 shadeFragment(Varyings input) : SV_Target {
                float4 result = input.tint * tex2D(_MainTex, input.uvAndPosition.xy);
                result.a *= UnityGet2DClipping(input.uvAndPosition.zw, _ClipRect);
            #ifdef UNITY_UI_ALPHACLIP
                clip(result.a - 0.001);
            #endif
                return result;
            }
            ENDCG
        }
    }
}
