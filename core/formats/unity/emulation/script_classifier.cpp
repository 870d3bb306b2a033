#include "formats/unity/emulation/script_classifier.h"

#include <nlohmann/json.hpp>

#include "base/strings.h"
#include "base/translation.h"
#include "formats/project_file.h"
#include "formats/unity/emulation/script_mapping.h"
#include "runtime/component_registry.h"
#include "runtime/graphics/effects.h"
#include "runtime/graphics/gradient.h"

namespace easel::unity {
namespace {

using ScriptMapping = nlohmann::ordered_json;

/// The aspect of a node that a script computes with code that Easel cannot run.
enum class ScriptRole : std::uint8_t { None, Mesh, EmptyMesh, MeshEffect, Material, Layout, Unknown };

const ObjectType* inferBaseType(Yaml fields) {
    struct Signature {
        std::string_view type;
        std::array<std::string_view, 3> fields;
    };
    // Derived types precede their base types.
    static constexpr std::array signatures{
        Signature{"Image", {"m_RaycastTarget", "m_Sprite", "m_FillMethod"}},
        Signature{"RawImage", {"m_RaycastTarget", "m_Texture", "m_UVRect"}},
        Signature{"Text", {"m_RaycastTarget", "m_FontData", "m_Text"}},
        Signature{"TextMeshProUGUI", {"m_text", "m_fontAsset", "m_baseMaterial"}},
        Signature{"Slider", {"m_Transition", "m_FillRect", "m_WholeNumbers"}},
        Signature{"Scrollbar", {"m_Transition", "m_HandleRect", "m_NumberOfSteps"}},
        Signature{"Toggle", {"m_Transition", "toggleTransition", "m_IsOn"}},
        Signature{"TMP_InputField", {"m_Transition", "m_TextViewport", "m_CharacterLimit"}},
        Signature{"InputField", {"m_Transition", "m_TextComponent", "m_CharacterLimit"}},
        Signature{"Dropdown", {"m_Transition", "m_Template", "m_CaptionText"}},
        Signature{"Button", {"m_Transition", "m_TargetGraphic", "m_OnClick"}},
        Signature{"Selectable", {"m_Transition", "m_TargetGraphic", "m_Colors"}},
        Signature{"ScrollRect", {"m_Content", "m_MovementType", "m_DecelerationRate"}},
        Signature{"GridLayoutGroup", {"m_Padding", "m_CellSize", "m_ConstraintCount"}},
        Signature{"LayoutElement", {"m_IgnoreLayout", "m_MinWidth", "m_FlexibleHeight"}},
        Signature{"CanvasScaler", {"m_UiScaleMode", "m_ReferenceResolution", "m_ScreenMatchMode"}},
        Signature{"GraphicRaycaster", {"m_IgnoreReversedGraphics", "m_BlockingObjects", "m_BlockingMask"}},
        Signature{"Mask", {"m_ShowMaskGraphic", "m_Enabled", "m_Enabled"}},
        Signature{"ContentSizeFitter", {"m_HorizontalFit", "m_VerticalFit", "m_Enabled"}},
        Signature{"AspectRatioFitter", {"m_AspectMode", "m_AspectRatio", "m_Enabled"}},
    };
    for (const Signature& signature : signatures) {
        if (std::ranges::all_of(signature.fields, [&](std::string_view field) {
                return static_cast<bool>(fields[field]);
            })) {
            return findComponentType(signature.type);
        }
    }
    return nullptr;
}

ScriptRole getDeclaredRole(const ScriptAncestry& ancestry) {
    const auto containsAny = [](const std::set<std::string>& names, std::initializer_list<const char*> candidates) {
        return std::ranges::any_of(candidates, [&](const char* name) { return names.contains(name); });
    };
    const std::string& base = ancestry.unityBase;
    if (ancestry.methods.contains("OnPopulateMesh") || base == "Graphic" || base == "MaskableGraphic") {
        const bool isHidden = !ancestry.methods.contains("OnPopulateMesh") &&
                              containsAny(ancestry.methods, {"SetVerticesDirty", "UpdateGeometry"});
        return ancestry.clearsMesh || isHidden ? ScriptRole::EmptyMesh : ScriptRole::Mesh;
    }
    if (containsAny(ancestry.methods, {"ModifyMesh", "ModifyVertices"}) ||
        ancestry.interfaces.contains("IMeshModifier")) {
        return ScriptRole::MeshEffect;
    }
    if (ancestry.methods.contains("GetModifiedMaterial") || ancestry.interfaces.contains("IMaterialModifier")) {
        return ScriptRole::Material;
    }
    const bool controlsLayout =
        base == "LayoutGroup" || base == "HorizontalOrVerticalLayoutGroup" ||
        containsAny(ancestry.methods, {"SetLayoutHorizontal", "SetLayoutVertical", "CalculateLayoutInputHorizontal",
                                       "CalculateLayoutInputVertical", "HandleScaleWithScreenSize"}) ||
        containsAny(ancestry.interfaces,
                    {"ILayoutElement", "ILayoutController", "ILayoutGroup", "ILayoutSelfController"});
    return controlsLayout ? ScriptRole::Layout : ScriptRole::None;
}

/// For a script without source code.
ScriptRole inferRole(Yaml fields, const ObjectType* baseType) {
    if (baseType != nullptr) {
        return baseType->isA("Graphic") || baseType->isA("LayoutGroup") || baseType->isA("Mask")
                   ? ScriptRole::Unknown
                   : ScriptRole::None;
    }
    if (fields["m_RaycastTarget"] && fields["m_Color"] && !fields["m_text"]) {
        return ScriptRole::Mesh;
    }
    if (fields["m_EffectColor"] && fields["m_EffectDistance"]) {
        return ScriptRole::MeshEffect;
    }
    return fields["m_Padding"] && fields["m_ChildAlignment"] ? ScriptRole::Layout : ScriptRole::None;
}

bool matchesScript(const ScriptMapping& mapping, const std::string& guid, const std::vector<std::string>& classNames,
                   Yaml fields) {
    if (const auto guids = mapping.find("guids");
        guids != mapping.end() && std::ranges::contains(*guids, ScriptMapping(guid))) {
        return true;
    }
    if (mapping.contains("class") ? !std::ranges::contains(classNames, mapping["class"].get_ref<const std::string&>())
                                  : !mapping.contains("requires")) {
        return false;
    }
    return std::ranges::all_of(
        mapping.value("fields", std::vector<std::string>{}), [&](const std::string& alternatives) {
            return std::ranges::any_of(splitString(alternatives, '|'), [&](const std::string& path) {
                return static_cast<bool>(fields.at(path));
            });
        });
}

class ProjectScript final : public ScriptBehavior {
public:
    ProjectScript(std::shared_ptr<const ScriptMapping> mapping, ScriptRole role)
        : mapping_(std::move(mapping)), role_(role) {}

    std::string getSignature() const override {
        return std::format("{} {}", static_cast<int>(role_), mapping_ ? mapping_->dump() : "");
    }

    void emulate(const DocumentNode& node, std::size_t scriptIndex, NodeEmulation& emulation) const override {
        const DocumentComponent& script = node.components[scriptIndex];
        if (mapping_ && (!mapping_->contains("requires") || hasScriptWithField(node, mapping_->at("requires")))) {
            applyMapping(*mapping_, RawFieldMap{script.identity}, script.getName(), scriptIndex, emulation);
        } else if (role_ == ScriptRole::EmptyMesh) {
            emulation.drawsNothing = true;
        } else if (role_ != ScriptRole::None &&
                   (role_ != ScriptRole::MeshEffect || !applyGuess(script, scriptIndex, emulation))) {
            emulation.approximations.push_back({script.getName(), describeRole(script)});
            emulation.hasUnknownAppearance =
                emulation.hasUnknownAppearance || role_ == ScriptRole::Mesh ||
                (!script.values && (role_ == ScriptRole::MeshEffect || role_ == ScriptRole::Material));
        }
    }

private:
    static bool hasScriptWithField(const DocumentNode& node, const std::string& field) {
        return std::ranges::any_of(node.components, [&](const DocumentComponent& component) {
            return component.behavior && component.identity.storedObject &&
                   component.identity.storedObject->getText().contains(field + ':');
        });
    }

    /// Treats a mesh effect as the stock or the gradient effect whose fields it has. Returns false if there is none.
    static bool applyGuess(const DocumentComponent& script, std::size_t scriptIndex, NodeEmulation& emulation) {
        const RawFieldMap fields{script.identity};
        const bool isShadow = fields.contains("m_EffectColor") && fields.contains("m_EffectDistance");
        const bool isOutline = script.getName().contains("Outline") || fields.getFloat("m_Style") > 1;
        const ObjectType& type =
            isShadow ? (isOutline ? Outline::staticType() : Shadow::staticType()) : Gradient::staticType();
        ScriptMapping mapping = suggestMapping(type, fields);
        const ScriptMapping& values = mapping["components"][0]["values"];
        if (script.values || !(isShadow || values.contains("endColor") || values.contains("stops"))) {
            return false;
        }
        mapping.erase("replacesMaterial");
        applyMapping(mapping, fields, script.getName(), scriptIndex, emulation);
        emulation.approximations.push_back(
            {script.getName(),
             Core::tr("The script %1 is previewed as the %2 component, which is a guess from its fields.",
                      script.getName(), Core::translateTerm(type.name()))});
        return true;
    }

    std::string describeRole(const DocumentComponent& script) const {
        switch (role_) {
        case ScriptRole::Mesh:
            return Core::tr("The script %1 builds its own mesh, which is not drawn.", script.getName());
        case ScriptRole::MeshEffect:
            return Core::tr("The script %1 modifies the mesh, which is drawn without that effect.", script.getName());
        case ScriptRole::Material:
            return Core::tr("The script %1 modifies the material, which is drawn without that effect.",
                            script.getName());
        case ScriptRole::Layout:
            return Core::tr("The script %1 computes a layout, which is not reproduced.", script.getName());
        default:
            return Core::tr(
                "The source of the script %1 is not in the project, so it is previewed as the %2 that it extends.",
                script.getName(), Core::translateTerm(script.values ? script.values->type().name() : "Component"));
        }
    }

    std::shared_ptr<const ScriptMapping> mapping_;
    ScriptRole role_;
};

} // namespace

const std::vector<ScriptClassifier::MappingPtr>& ScriptClassifier::getMappings() {
    if (mappings_) {
        return *mappings_;
    }
    mappings_.emplace();
    const std::filesystem::path& root = assets_.project().root();
    assets_.watchFile(getProjectFilePath(root));
    try {
        for (const ScriptMapping& mapping : readProjectFile(root).value("scripts", ScriptMapping::array())) {
            try {
                validateMapping(mapping);
                mappings_->push_back(std::make_shared<const ScriptMapping>(mapping));
            } catch (const std::invalid_argument& error) {
                assets_.warnings().add(Core::tr(
                    "%1: an entry of `scripts` is not used: %2.", getProjectFilePath(root).string(), error.what()));
            }
        }
    } catch (const FileError& error) {
        assets_.warnings().add(Core::tr("%1 Its settings are not used.", error.what()));
    }
    for (const ScriptMapping& mapping : getBuiltInMappings()) {
        mappings_->emplace_back(MappingPtr{}, &mapping);
    }
    return *mappings_;
}

ScriptClassifier::Classification
ScriptClassifier::classifyUncached(const Reference& script, const std::string& name, Yaml fields) {
    const std::optional<std::filesystem::path> path = assets_.project().findAssetPath(script.guid);
    ScriptAncestry ancestry =
        path && path->extension() == ".cs" ? assets_.project().classes().getAncestry(*path) : ScriptAncestry{};
    std::ranges::for_each(ancestry.files, std::bind_front(&AssetStore::watchFile, &assets_));
    ancestry.classNames.push_back(name);

    Classification classification{
        ancestry.unityBase.empty() ? inferBaseType(fields) : findComponentType(ancestry.unityBase)};
    ScriptRole role = getDeclaredRole(ancestry);
    role = role == ScriptRole::None && ancestry.unityBase.empty() ? inferRole(fields, classification.baseType) : role;
    const auto match = std::ranges::find_if(getMappings(), [&](const MappingPtr& mapping) {
        return matchesScript(*mapping, script.guid, ancestry.classNames, fields);
    });
    const MappingPtr mapping = match != getMappings().end() ? *match : nullptr;
    if (mapping != nullptr && mapping->contains("extends")) {
        classification.baseType = findComponentType(mapping->at("extends").get<std::string>());
    }
    if (mapping != nullptr || role != ScriptRole::None) {
        classification.behavior = std::make_shared<ProjectScript>(mapping, role);
    }
    return classification;
}

ScriptClassifier::Classification
ScriptClassifier::classify(const Reference& script, const std::string& name, Yaml fields) {
    // Missing scripts share the empty GUID although their fields differ.
    if (script.guid.empty()) {
        return classifyUncached(script, name, fields);
    }
    const auto [entry, isNew] = classifications_.try_emplace({script.guid, script.fileId});
    if (isNew) {
        entry->second = classifyUncached(script, name, fields);
    }
    return entry->second;
}

} // namespace easel::unity
