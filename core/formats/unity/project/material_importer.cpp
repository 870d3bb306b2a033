#include "formats/unity/project/material_importer.h"

#include <glm/gtc/color_space.hpp>

#include "base/file_io.h"
#include "base/strings.h"
#include "base/translation.h"
#include "document/property_path.h"
#include "formats/unity/project/asset_store.h"
#include "formats/unity/project/project_settings.h"
#include "formats/unity/shaders/glsl_adapter.h"
#include "formats/unity/shaders/hlsl_compiler.h"
#include "formats/unity/shaders/hlsl_program.h"
#include "formats/unity/shaders/shader_lab.h"
#include "formats/unity/shaders/source_text.h"

namespace easel::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDefaultUiShader =
#include "default_ui.shader.inc"
    ;

/// The fileIDs of the built-in shaders GUI/Text Shader, Sprites/Default, UI/Default, UI/Default Font and
/// UI/DefaultETC1.
constexpr std::array<ObjectId, 5> kDefaultShaderIds{10101, 10753, 10770, 10782, 10783};

/// Returns true for a uniform that the renderer sets, or that a canvas leaves at zero.
bool isCanvasUniform(std::string_view name) {
    static const std::set<std::string_view> names{
        "UNITY_MATRIX_MVP",
        "UNITY_MATRIX_P",
        "unity_ObjectToWorld",
        "unity_WorldToObject",
        "_ScreenParams",
        "_ClipRect",
        "_UIMaskSoftnessX",
        "_UIMaskSoftnessY",
        "_TextureSampleAdd",
        "_UIVertexColorAlwaysGammaSpace",
        "_MainTex",
        "_MainTex_ST",
        "_MainTex_TexelSize",
        "_AlphaTex",
        "_AlphaSplitEnabled",
        "_EnableExternalAlpha",
        "_UseClipRect",
        "_UseAlphaClip"};
    return names.contains(name);
}

std::shared_ptr<const Texture> createDefaultTexture(const std::string& name) {
    if (name == "white") {
        return nullptr;
    }
    auto texture = std::make_shared<Texture>();
    texture->width = texture->height = 1;
    texture->pixels = [name] {
        return name == "black"
                   ? Texture::Pixels{0, 0, 0, 0}
                   : (name == "bump" ? Texture::Pixels{128, 128, 255, 255} : Texture::Pixels{128, 128, 128, 128});
    };
    return texture;
}

class ShaderImporter {
public:
    ShaderImporter(Yaml material, AssetStore& assets, ShaderLab shaderLab)
        : material_(material), assets_(assets), shaderLab_(std::move(shaderLab)),
          isLinear_(assets.isLinearColorSpace()) {}

    std::shared_ptr<const CustomShader> import(const fs::path& file) && {
        const HlslProgram program =
            HlslProgram::create(shaderLab_.program, file, std::bind_front(&ShaderImporter::resolveInclude, this));
        std::set<std::string> uniformNames;
        translateVariants(program, uniformNames);
        shader_.values["_MainTex_ST"] = {1, 1, 0, 0};
        for (const auto& [name, property] : shaderLab_.properties) {
            readProperty(name, property, uniformNames);
        }
        std::erase_if(uniformNames, [this](const std::string& name) {
            return isCanvasUniform(name) || shader_.values.contains(name) || shader_.textures.contains(name);
        });
        if (!uniformNames.empty()) {
            throw ShaderError(Core::tr("it needs values that a script sets: %1", joinStrings(uniformNames, ", ")));
        }
        readRenderState();
        return std::make_shared<const CustomShader>(std::move(shader_));
    }

private:
    fs::path resolveInclude(std::string name, const fs::path& includingFile) {
        std::ranges::replace(name, '\\', '/');
        Project& project = assets_.project();
        for (const fs::path& candidate :
             {includingFile.parent_path() / name, project.root() / name, project.resolvePackagePath(name)}) {
            if (candidate.empty()) {
                continue;
            }
            // Links are resolved first, so that none can lead out of the project.
            const fs::path path = resolveRealPath(candidate);
            if (std::error_code ignoredError;
                fs::is_regular_file(path, ignoredError) && project.isImportablePath(path)) {
                assets_.watchFile(path);
                return path;
            }
        }
        return {};
    }

    void translateVariants(const HlslProgram& program, std::set<std::string>& uniformNames) {
        std::map<std::string, std::shared_ptr<const CustomShader::Source>> translations;
        for (std::size_t variant = 0; variant < shader_.variants.size(); ++variant) {
            std::set<std::string> keywords = readMaterialKeywords(material_);
            keywords.insert((variant & CustomShader::kClipRectVariant) != 0 ? "UNITY_UI_CLIP_RECT" : "_");
            keywords.insert((variant & CustomShader::kAlphaClipVariant) != 0 ? "UNITY_UI_ALPHACLIP" : "_");
            const std::string source = program.createVariant(keywords, isLinear_);
            std::shared_ptr<const CustomShader::Source>& translation = translations[source];
            if (!translation) {
                translation = std::make_shared<const CustomShader::Source>(
                    adaptGlsl({compileHlsl(source, ShaderStage::Vertex, program.vertexEntry),
                               compileHlsl(source, ShaderStage::Fragment, program.fragmentEntry)},
                              isLinear_, uniformNames));
            }
            shader_.variants[variant] = translation;
        }
    }

    void readProperty(const std::string& name, const ShaderLab::Property& property,
                      const std::set<std::string>& uniformNames) {
        if (property.type == "2d") {
            readTexture(name, property, uniformNames.contains(name) || uniformNames.contains(name + "_TexelSize"));
            return;
        }
        Vec4& value = shader_.values[name] = property.defaultValue;
        if (property.type != "color" && property.type != "vector") {
            value.x =
                findMaterialValue(material_, property.type == "integer" ? "m_Ints" : "m_Floats", name).toFloat(value.x);
        } else if (const Yaml color = findMaterialValue(material_, "m_Colors", name)) {
            value = {color["r"].toFloat(), color["g"].toFloat(), color["b"].toFloat(), color["a"].toFloat()};
        }
        // The brightness of an HDR color is already linear.
        if (property.type == "color" && isLinear_ && std::max({value.r, value.g, value.b}) <= 1) {
            value = glm::convertSRGBToLinear(value);
        }
    }

    void readTexture(const std::string& name, const ShaderLab::Property& property, bool isUsed) {
        const Yaml saved = findMaterialValue(material_, "m_TexEnvs", name);
        const AssetPtr asset =
            isUsed ? assets_.resolveReference(ValueKind::Texture, Reference::fromYaml(saved["m_Texture"])) : nullptr;
        if (asset && asset->missing && name != "_MainTex") {
            throw ShaderError(Core::tr("its texture %1 cannot be loaded", asset->name));
        }
        const auto& texture = shader_.textures[name] =
            asset && !asset->missing ? std::static_pointer_cast<const Texture>(asset)
                                     : createDefaultTexture(name == "_MainTex" ? "white" : property.defaultTexture);
        const Vec2 size = texture ? texture->size() : Vec2{1};
        shader_.values[name + "_TexelSize"] = {1.0F / size, size};
        shader_.values[name + "_ST"] = {saved.at("m_Scale.x").toFloat(1), saved.at("m_Scale.y").toFloat(1),
                                        saved.at("m_Offset.x").toFloat(), saved.at("m_Offset.y").toFloat()};
    }

    /// Sets `value` from an argument of `command`, which is a property, a number or one of the space-separated `names`.
    void readState(const std::string& command, std::size_t argumentIndex, std::string_view names, int& value) const {
        const auto entry = shaderLab_.renderState.find(command);
        if (entry == shaderLab_.renderState.end() || argumentIndex >= entry->second.size()) {
            return;
        }
        const std::string& argument = entry->second[argumentIndex];
        const std::vector<std::string> nameList = splitString(names, ' ');
        std::optional<double> number = parseNumber(argument);
        if (const auto property = shader_.values.find(argument.substr(argument.starts_with('[') ? 1 : 0));
            property != shader_.values.end()) {
            number = property->second.x;
        } else if (const auto name = std::ranges::find(nameList, argument); name != nameList.end()) {
            number = static_cast<double>(name - nameList.begin());
        } else if (command == "colormask" && !number && !argument.starts_with('[')) {
            number = 8 * argument.contains('r') + 4 * argument.contains('g') + 2 * argument.contains('b') +
                     argument.contains('a');
        }
        value = number && *number >= 0 && *number <= 255 ? static_cast<int>(*number) : value;
    }

    void readRenderState() {
        constexpr std::string_view blendModes =
            "zero one dstcolor srccolor oneminusdstcolor srcalpha oneminussrccolor dstalpha "
            "oneminusdstalpha srcalphasaturate oneminussrcalpha";
        readState("blend", 0, blendModes, shader_.sourceBlend);
        readState("blend", 1, blendModes, shader_.destinationBlend);
        readState("blendop", 0, "add sub revsub min max", shader_.blendOperation);
        readState("cull", 0, "off front back", shader_.cullMode);
        readState("colormask", 0, "", shader_.colorMask);
        readState("stencil.ref", 0, "", shader_.stencilReference);
        readState("stencil.comp", 0, "disabled never less equal lequal greater notequal gequal always",
                  shader_.stencilComparison);
        readState("stencil.pass", 0, "keep zero replace incrsat decrsat invert incrwrap decrwrap",
                  shader_.stencilOperation);
        readState("stencil.readmask", 0, "", shader_.stencilReadMask);
        readState("stencil.writemask", 0, "", shader_.stencilWriteMask);
        shader_.isMaskable = std::ranges::all_of(
            std::array{"_Stencil", "_StencilComp", "_StencilOp", "_StencilReadMask", "_StencilWriteMask", "_ColorMask"},
            [this](const char* name) { return shaderLab_.properties.contains(name); });
    }

    Yaml material_;
    AssetStore& assets_;
    ShaderLab shaderLab_;
    bool isLinear_;
    CustomShader shader_;
};

bool hasDefaultUiValues(Yaml material) {
    const Yaml color = findMaterialValue(material, "m_Colors", "_Color");
    return std::ranges::all_of(std::array{"r", "g", "b", "a"},
                               [&](const char* channel) { return color[channel].toFloat(1) == 1; }) &&
           findMaterialValue(material, "m_Floats", "_StencilComp").toFloat(8) == 8 &&
           findMaterialValue(material, "m_Floats", "_StencilOp").toFloat() == 0 &&
           findMaterialValue(material, "m_Floats", "_ColorMask").toFloat(15) == 15;
}

/// The runtime draws the face, the outline and the underlay of TextMeshPro's shaders itself.
void checkTextMaterial(Yaml material, bool isStockShader) {
    if (!isStockShader) {
        throw ShaderError(Core::tr("only the face, the outline and the underlay of a text material are drawn"));
    }
    for (const std::string& keyword : readMaterialKeywords(material)) {
        if (keyword == "GLOW_ON" || keyword == "BEVEL_ON" || keyword == "UNDERLAY_INNER") {
            throw ShaderError(Core::tr("its keyword %1 has no effect", keyword));
        }
    }
}

} // namespace

Yaml findMaterialValue(Yaml material, std::string_view list, std::string_view name) {
    // Unity has serialized the list in three layouts.
    for (const Yaml entry : material["m_SavedProperties"][list]) {
        if (entry.at("first.name").text() == name) {
            return entry["second"];
        }
        if (const Yaml value = entry[name]) {
            return value;
        }
    }
    return {};
}

std::set<std::string> readMaterialKeywords(Yaml material) {
    std::set<std::string> keywords{std::from_range, splitString(material["m_ShaderKeywords"].text(), ' ')};
    for (const Yaml keyword : material["m_ValidKeywords"]) {
        keywords.emplace(keyword.text());
    }
    return keywords;
}

void importMaterialShader(Yaml material, AssetStore& assets, MaterialAsset& result) {
    const Reference reference = Reference::fromYaml(material["m_Shader"]);
    const bool isBuiltIn = reference.guid.starts_with(kBuiltInGuidPrefix);
    const std::optional<fs::path> path =
        isBuiltIn || reference.guid.empty() ? std::nullopt : assets.project().findAssetPath(reference.guid);
    const std::string name =
        path ? assets.project().getRelativeName(*path)
             : (isBuiltIn ? std::format("builtin:{}", reference.fileId) : "guid:" + reference.guid);
    try {
        const bool isStockTextShader = path && path->filename().string().starts_with("TMP_");
        if (isBuiltIn && std::ranges::contains(kDefaultShaderIds, reference.fileId)) {
            result.shader = hasDefaultUiValues(material)
                                ? nullptr
                                : ShaderImporter{material, assets, ShaderLab::parse(kDefaultUiShader)}.import({});
        } else if (reference.fileId == 0 || isStockTextShader || !result.fontName.empty() ||
                   (!path && findMaterialValue(material, "m_Floats", "_GradientScale"))) {
            checkTextMaterial(material, isStockTextShader || !path);
        } else if (!path) {
            throw ShaderError(Core::tr("its source is not in the project"));
        } else if (assets.watchFile(*path); getLowercaseExtension(*path) != ".shader") {
            throw ShaderError(Core::tr("it is a Shader Graph"));
        } else if (fs::file_size(*path) > kMaxShaderBytes) {
            throw ShaderError(Core::tr("with its includes, it exceeds the limit of 2 MiB or 32 levels"));
        } else {
            result.shader = ShaderImporter{material, assets, ShaderLab::parse(readFile(*path))}.import(*path);
        }
    } catch (const std::runtime_error& error) {
        result.shaderName = name;
        result.limitation = Core::tr("The shader %1 of %2 is not run: %3.", name, result.name, error.what());
    }
}

} // namespace easel::unity
