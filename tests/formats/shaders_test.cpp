#include "gl/offscreen.h"
#include "runtime/graphics/image.h"
#include "runtime/graphics/masks.h"
#include "runtime/graphics/material_asset.h"
#include "support/checks.h"
#include "support/documents.h"
#include "support/scenes.h"
#include "support/test_registry.h"
#include "support/unity_text.h"

using namespace easel;
using namespace easel::test;

namespace {

/// The variable parts of a shader and of its material.
struct ShaderDescription {
    /// The HLSL expression that the fragment program returns.
    std::string color = "_Tint";
    std::string declarations;
    std::string blend = "SrcAlpha OneMinusSrcAlpha";
    bool hasStencilProperties = false;
    /// YAML lines of the material.
    std::string materialFields;
};

std::string formatShaderSource(const ShaderDescription& description) {
    std::string properties = "_MainTex (\"Texture\", 2D) = \"white\" {}\n_Tint (\"Tint\", Color) = (0, 1, 0, 1)\n"
                             "_Level (\"Level\", Range(0, 1)) = 1\n";
    std::string renderState = "Cull Off\nBlend " + description.blend;
    if (description.hasStencilProperties) {
        for (const auto& [name, value] :
             {std::pair{"_Stencil", 0},
              {"_StencilComp", 8},
              {"_StencilOp", 0},
              {"_StencilReadMask", 255},
              {"_StencilWriteMask", 255},
              {"_ColorMask", 15}}) {
            properties += std::format("{0} (\"{0}\", Float) = {1}\n", name, value);
        }
        renderState += "\nStencil { Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp] ReadMask [_StencilReadMask] "
                       "WriteMask [_StencilWriteMask] }\nColorMask [_ColorMask]";
    }
    const std::string program =
        "#pragma vertex transformVertex\n#pragma fragment shadePixel\n#include \"UnityCG.cginc\"\n"
        "sampler2D _MainTex;\nfixed4 _Tint;\nfloat _Level;\n" +
        description.declarations +
        "\n"
        "struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; };\n"
        "Varyings transformVertex(float4 position : POSITION, float2 uv : TEXCOORD0) {\n"
        "Varyings result; result.position = UnityObjectToClipPos(position); result.uv = uv; return result; }\n"
        "fixed4 shadePixel(Varyings pixel) : SV_Target { return " +
        description.color + "; }\n";
    return std::format(
        "Shader \"Test\" {{\nProperties {{\n{}}}\nSubShader {{\n{}\nPass {{\nCGPROGRAM\n{}ENDCG\n}}\n}}\n}}\n",
        properties, renderState, program);
}

/// Writes the shader, a material and a prefab that uses it to `project`, and returns the imported material.
std::shared_ptr<const MaterialAsset>
importShaderMaterial(const ShaderDescription& description, const TemporaryDirectory& project = {}) {
    const std::string shaderGuid(32, 'e');
    const std::string materialGuid(32, 'd');
    writeAsset(project, "Test.shader", shaderGuid, formatShaderSource(description));
    writeAsset(project, "Test.mat", materialGuid,
               std::format("{}--- !u!21 &2100000\nMaterial:\n  m_Name: Test\n"
                           "  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n{}",
                           kUnityHeader, shaderGuid, description.materialFields));
    const UnityScript image{kImageGuid, "  m_Material: {fileID: 2100000, guid: " + materialGuid + ", type: 2}\n"};
    const DocumentFile file{
        project.write("Assets/Page.prefab", kUnityHeader + formatUnityNode({10, "Page", 0, {}, {image}}))};
    return std::static_pointer_cast<const MaterialAsset>(
        std::get<AssetPtr>(getPropertyValue(file, "Page", "Image.material")));
}

} // namespace

class ShadersTest : public QObject {
    Q_OBJECT

    /// Adds an Image that covers the screen. Fails the test if the shader is not translated.
    static Image& addShadedImage(Scene& scene, NodeId parent, const ShaderDescription& description,
                                 const TemporaryDirectory& project = {}) {
        return addConfiguredComponent<Image>(scene, addBox(scene, parent, {0, 0}, {100, 100}), [&](Image& image) {
            image.material = importShaderMaterial(description, project);
            QCOMPARE(image.material->limitation, std::string{});
        });
    }

    Vec4 renderPixel(Scene& scene, int x = 50, int y = 50) {
        scene.update();
        const Color32 pixel = renderer_.render(scene.drawList(), 100, 100).getPixel(x, y);
        return {pixel.r, pixel.g, pixel.b, pixel.a};
    }

    Vec4 renderShader(const ShaderDescription& description, const TemporaryDirectory& project = {}) {
        Scene scene{{100, 100}};
        addShadedImage(scene, NodeId::Top, description, project);
        return renderPixel(scene);
    }

    gl::OffscreenRenderer renderer_;

private Q_SLOTS:
    void savedPropertiesOverrideDefaults() {
        ShaderDescription description{.color = "fixed4(_Tint.rgb * _Level, 1)"};
        QCOMPARE(renderShader(description), Vec4(0, 255, 0, 255));
        description.materialFields = "  m_SavedProperties:\n    m_Floats:\n    - _Level: 0.4\n"
                                     "    m_Colors:\n    - _Tint: {r: 1, g: 0, b: 0.5, a: 1}\n";
        QCOMPARE(renderShader(description), Vec4(102, 0, 51, 255));
    }

    void keywordSelectsVariant() {
        ShaderDescription description{.color = "RESULT",
                                      .declarations = "#pragma shader_feature SWAP\n#ifdef SWAP\n#define RESULT "
                                                      "_Tint.grba\n#else\n#define RESULT _Tint\n#endif"};
        QCOMPARE(renderShader(description), Vec4(0, 255, 0, 255));
        for (const char* fields : {"  m_ShaderKeywords: OTHER SWAP\n", "  m_ValidKeywords:\n  - SWAP\n"}) {
            description.materialFields = fields;
            QCOMPARE(renderShader(description), Vec4(255, 0, 0, 255));
        }
    }

    void additiveBlendingAppliesOnlyToItsMaterial() {
        Scene scene{{100, 100}};
        addImage(scene, NodeId::Top, {0, 0}, {100, 100}, {100, 0, 20, 255});
        addShadedImage(scene, NodeId::Top, {.color = "fixed4(0.2, 0.4, 0, 1)", .blend = "One One"});
        addImage(scene, NodeId::Top, {0, 0}, {20, 20}, {0, 0, 255, 255});
        QCOMPARE(renderPixel(scene), Vec4(151, 102, 20, 255));
        QCOMPARE(renderPixel(scene, 10, 10), Vec4(0, 0, 255, 255));
    }

    void textureCoordinatesStartAtBottomLeft() {
        const std::shared_ptr<Sprite> sprite = createSolidSprite(1, 2);
        auto texture = std::make_shared<Texture>(*sprite->texture);
        texture->smooth = false;
        texture->pixels = [] { return Texture::Pixels{255, 0, 0, 255, 0, 0, 255, 255}; };
        sprite->texture = texture;
        // The top texel is red and the bottom one is blue. The shader adds green where v exceeds 0.5.
        Scene scene{{100, 100}};
        addShadedImage(scene, NodeId::Top,
                       {.color = "tex2D(_MainTex, pixel.uv) + fixed4(0, step(0.5, pixel.uv.y), 0, 0)"})
            .set<&Image::sprite>(sprite);
        QCOMPARE(renderPixel(scene, 50, 90), Vec4(255, 255, 0, 255));
        QCOMPARE(renderPixel(scene, 50, 10), Vec4(0, 0, 255, 255));
    }

    void maskAppliesOnlyToShaderWithStencilProperties() {
        for (const bool hasStencilProperties : {true, false}) {
            Scene scene{{100, 100}};
            const NodeId mask = addImage(scene, NodeId::Top, {0, 0}, {40, 40});
            scene.add<Mask>(mask);
            addShadedImage(scene, mask, {.hasStencilProperties = hasStencilProperties});
            QCOMPARE(renderPixel(scene, 20, 20), Vec4(0, 255, 0, 255));
            QCOMPARE(renderPixel(scene, 20, 80), hasStencilProperties ? Vec4(0) : Vec4(0, 255, 0, 255));
        }
    }

    void compileErrorIsReported() {
        const auto material = importShaderMaterial({.color = "undeclaredColor"});
        EASEL_VERIFY_CONTAINS(material->limitation, "Assets/Test.shader");
        EASEL_VERIFY_CONTAINS(material->limitation, "undeclaredColor");
        QVERIFY(!material->shader);
    }

    void uniformThatScriptSetsIsReported() {
        const auto material =
            importShaderMaterial({.color = "_Tint * _Progress", .declarations = "float _Progress;\nfloat _Unused;"});
        EASEL_VERIFY_CONTAINS(material->limitation, "a script sets: _Progress.");
        QVERIFY(!material->shader);
    }

    void includesAreLimitedToProject() {
        const std::string header = "#define RESULT fixed4(0, 0, 1, 1)\n";
        const auto createDescription = [](const std::string& includePath) {
            return ShaderDescription{.color = "RESULT", .declarations = "#include \"" + includePath + '"'};
        };
        const TemporaryDirectory project;
        project.write("Assets/Shared/Inside.cginc", header);
        QCOMPARE(renderShader(createDescription("Shared/Inside.cginc"), project), Vec4(0, 0, 255, 255));

        const TemporaryDirectory otherDirectory;
        const std::filesystem::path outsideFile = otherDirectory.write("Outside.cginc", header);
        std::filesystem::create_symlink(outsideFile, project / "Assets/Link.cginc");
        for (const std::string& includePath : {outsideFile.lexically_relative(project / "Assets").string(),
                                               outsideFile.string(), std::string{"Link.cginc"}}) {
            const auto material = importShaderMaterial(createDescription(includePath), project);
            EASEL_VERIFY_CONTAINS(material->limitation, "is not in the project");
            QVERIFY(!material->shader);
        }
    }

    void includeCycleIncludesEachFileOnce() {
        const TemporaryDirectory project;
        project.write("Assets/Red.cginc", "#include \"Blue.cginc\"\nstatic const float kRed = 0.2;\n");
        project.write("Assets/Blue.cginc", "#include \"Red.cginc\"\nstatic const float kBlue = 0.4;\n");
        QCOMPARE(
            renderShader({.color = "fixed4(kRed, 0, kBlue, 1)", .declarations = "#include \"Red.cginc\""}, project),
            Vec4(51, 0, 102, 255));
    }

    void exponentiallyExpandingIncludeIsReported() {
        constexpr int levelCount = 28;
        const TemporaryDirectory project;
        for (int level = 0; level < levelCount; ++level) {
            project.write(std::format("Assets/{}.cginc", level),
                          std::format("#include \"{0}.cginc\"\n#include \"{0}.cginc\"\n", level + 1));
        }
        project.write(std::format("Assets/{}.cginc", levelCount), std::string(1000, ' '));
        const auto material = importShaderMaterial({.declarations = "#include \"0.cginc\""}, project);
        EASEL_VERIFY_CONTAINS(material->limitation, "exceeds the limit");
        QVERIFY(!material->shader);
    }
};

EASEL_REGISTER_TEST(ShadersTest)
#include "shaders_test.moc"
