#include "support/random_edits.h"

#include <format>

#include "base/strings.h"
#include "document/assets/builtin_assets.h"

namespace easel::test {

RandomEditGenerator::RandomEditGenerator(Document& document, unsigned seed) : document_(document), random_(seed) {
    document.seedIdGenerator(seed);
}

DocumentNodeId RandomEditGenerator::pickRandomNode(bool instanceRootsOnly) {
    std::vector<DocumentNodeId> nodes;
    document_.tree().visitSubtree(DocumentNodeId::Top, [&](DocumentNodeId node) {
        if (node != DocumentNodeId::Top &&
            (instanceRootsOnly ? document_.node(node).isInstanceRoot : !document_.node(node).rect.isPlainTransform)) {
            nodes.push_back(node);
        }
    });
    return nodes.empty() ? DocumentNodeId::None : nodes[random_() % nodes.size()];
}

std::vector<PropertyRef> RandomEditGenerator::collectProperties(DocumentNodeId node) const {
    std::vector<PropertyRef> targets{makePropertyRef<&Node::name>(node)};
    const auto appendProperties = [&](const ObjectType& type, int componentIndex) {
        for (const Property* property : type.properties()) {
            targets.push_back({node, componentIndex, property});
        }
    };
    appendProperties(RectTransform::staticType(), PropertyRef::kNoComponent);
    const std::vector<DocumentComponent>& components = document_.node(node).components;
    for (std::size_t index = 0; index < components.size(); ++index) {
        if (components[index].values) {
            appendProperties(components[index].values->type(), static_cast<int>(index));
        }
    }
    return targets;
}

double RandomEditGenerator::generateNumber(const Property& property) {
    const auto fieldNameContains = [&](std::string_view substring) {
        return property.serializedPath.contains(substring);
    };
    double number = generateFloat(-20, 240);
    if (fieldNameContains("Display")) {
        number = 0;
    } else if (property.kind == ValueKind::Color || fieldNameContains("m_Anchor") != fieldNameContains("Position") ||
               fieldNameContains("Pivot") || fieldNameContains("Value")) {
        number = generateFloat(0, 1);
    } else if (fieldNameContains("Scale") || fieldNameContains("Ratio") || fieldNameContains("Multiplier") ||
               fieldNameContains("Flexible") || fieldNameContains("LineSpacing") || fieldNameContains("Dynamic")) {
        number = generateFloat(0.5F, 2);
    } else if (fieldNameContains("Count") || fieldNameContains("Priority") || fieldNameContains("Order") ||
               fieldNameContains("Origin")) {
        number = generateInt(4);
    } else if (fieldNameContains("Padding") || fieldNameContains("pacing") || fieldNameContains("margin") ||
               fieldNameContains("Distance") || fieldNameContains("ontSize") ||
               fieldNameContains("Size") != fieldNameContains("m_SizeDelta")) {
        number = generateFloat(-2, 30);
    }
    return std::clamp(number, property.minimum, property.maximum);
}

DocumentNodeId RandomEditGenerator::pickReferenceTarget(const PropertyRef& target) {
    std::vector<DocumentNodeId> candidates{DocumentNodeId::None};
    document_.tree().visitSubtree(target.node, [&](DocumentNodeId node) {
        const bool hasRequiredType =
            target.property->targetTypeName.empty() ||
            std::ranges::any_of(document_.node(node).components, [&](const DocumentComponent& component) {
                return component.values && component.values->type().isA(target.property->targetTypeName);
            });
        // In Unity, each InputField and Dropdown accepts only one kind of text.
        const DocumentNode& candidate = document_.node(node);
        const bool isText = target.property->targetTypeName == "TextGraphic";
        const auto hasLegacyText = [](const DocumentComponent& component) { return component.isA("Text"); };
        const bool isOtherTextKind =
            isText && std::ranges::any_of(candidate.components, hasLegacyText) ==
                          document_.node(target.node).getComponent(target.componentIndex).getName().starts_with("TMP_");
        if (hasRequiredType && !isOtherTextKind && node != target.node && !candidate.rect.isPlainTransform) {
            candidates.push_back(node);
        }
    });
    return candidates[random_() % candidates.size()];
}

Value RandomEditGenerator::generateValue(const PropertyRef& target) {
    static const std::array<std::string, 12> texts{
        "",
        "no",
        "007",
        "a: b # c",
        "it's \"so\"",
        "two\nlines",
        " padded ",
        "- x",
        "日本語のテキスト 😀",
        "<b>Bold</b> and plain words that wrap",
        "{x}, [y]",
        "C:\\dir"};
    const Property& property = *target.property;
    Value value = document_.getValue(target);
    switch (property.kind) {
    case ValueKind::Bool:
        return &property == &getMemberProperty<&Component::enabled>() ? generateInt(5) != 0 : generateInt(2) != 0;
    case ValueKind::Choice:
    case ValueKind::Flags: return property.choices[random_() % property.choices.size()].value;
    case ValueKind::String: return texts[random_() % texts.size()];
    case ValueKind::Options: {
        OptionList options(random_() % 6);
        std::ranges::generate(options, [&] {
            return Option{texts[random_() % texts.size()],
                          generateInt(3) == 0 ? getBuiltinAssets().front().asset : nullptr};
        });
        return options;
    }
    case ValueKind::Node: return toStoredReference(pickReferenceTarget(target));
    case ValueKind::Rotation:
        return generateInt(4) == 0 ? rotationFromEuler({generateInt(4) == 0 ? 160 : 0, 0, generateFloat(-180, 180)})
                                   : kNoRotation;
    default: break;
    }
    if (isAsset(property.kind)) {
        const BuiltinAsset& builtin = getBuiltinAssets()[random_() % getBuiltinAssets().size()];
        // Unity has no built-in font asset for TextMeshPro.
        return builtin.kind == property.kind && property.name != "fontAsset" ? builtin.asset : nullptr;
    }
    for (int partIndex = 0; partIndex < std::max(1, static_cast<int>(getPartNames(property.kind).size()));
         ++partIndex) {
        if (partIndex == 0 || generateInt(4) != 0) {
            const double number = generateNumber(property);
            // Unity stores softness as integers.
            setValuePart(value, partIndex, property.name == "softness" ? std::round(number) : number);
        }
    }
    return value;
}

Command RandomEditGenerator::randomizeProperties(DocumentNodeId node) {
    Command command;
    for (const PropertyRef& target : collectProperties(node)) {
        if (target.property->kind == ValueKind::Node || generateInt(2) == 0) {
            command.setValue(target, generateValue(target));
        }
    }
    return command;
}

Command RandomEditGenerator::generateSimpleEdit() {
    Command command;
    const DocumentNodeId node = pickRandomNode();
    if (node == DocumentNodeId::None) {
        return command;
    }
    const int kind = generateInt(10);
    if (kind < 2) {
        const DocumentNodeId parent =
            generateInt(8) == 0 ? DocumentNodeId::Top
                                : (generateInt(4) == 0 ? document_.tree().parent(node) : pickRandomNode());
        command.moveNode(node, parent,
                         std::max(document_.findFirstInsertionIndex(parent), static_cast<std::size_t>(generateInt(5))));
    } else if (kind == 2) {
        command.setValue(makePropertyRef<&Node::active>(node),
                         !document_.node(node).gameObject.active || generateInt(2) == 0);
    } else {
        const std::vector<PropertyRef> targets = collectProperties(node);
        const PropertyRef target = targets[random_() % targets.size()];
        command.setValue(target, generateValue(target));
    }
    return command;
}

std::string generateRandomEaselText(unsigned seed, int nodeCount) {
    // Each node gets one random entry from each list. An empty name adds no component.
    static const std::vector<std::vector<std::string>> componentChoices{
        {"Image", "Image", "Image", "RawImage", "Text", "TextMeshProUGUI", ""},
        {"HorizontalLayoutGroup", "VerticalLayoutGroup", "GridLayoutGroup", "", ""},
        {"LayoutElement", "", ""},
        {"ContentSizeFitter", "ContentSizeFitter", "AspectRatioFitter", "", "", "", ""},
        {"AspectRatioFitter", "Shadow", "Outline", "CanvasGroup", "", "", "", "", "", ""},
        {"Mask", "RectMask2D", "Canvas", "", "", "", ""},
        {"Button", "Toggle", "Slider", "Scrollbar", "ScrollRect", "GraphicRaycaster", "Dropdown", "InputField",
         "SafeArea", "Camera", "", "", "", "", "", "", "", "", ""}};
    std::mt19937 random{seed};
    std::string text = R"({"format": "easel", "version": 1, "nodes": [{"id": "1", "components": [)"
                       R"({"component": "Canvas"}, {"component": "CanvasScaler"}, {"component": "GraphicRaycaster"}]})";
    for (int id = 2; id <= nodeCount; ++id) {
        std::vector<std::string> components;
        for (const std::vector<std::string>& names : componentChoices) {
            if (const std::string& name = names[random() % names.size()]; !name.empty()) {
                components.push_back(std::format(R"({{"component": "{}"}})", name));
            }
        }
        text += std::format(R"(,{{"id": "{}", "parent": "{}", "components": [{}]}})", id,
                            1 + random() % static_cast<unsigned>((id + 1) / 2), joinStrings(components, ","));
    }
    return text + "]}";
}

std::string generateOverlappingGraphicsText(unsigned seed, int nodeCount) {
    const std::array<const char*, 3> graphics{
        R"("Image")", R"("Image", "sprite": "builtin:Knob")", R"("Text", "text": "Wide words")"};
    std::mt19937 random{seed};
    const auto generateCoordinate = [&] { return static_cast<int>(random() % 500) - 250; };
    std::string text =
        R"({"format": "easel", "version": 1, "nodes": [{"id": "1", "components": [{"component": "Canvas"}]})";
    for (int id = 2; id <= nodeCount; ++id) {
        const std::array<int, 2> position{generateCoordinate(), generateCoordinate()};
        text += std::format(R"(,{{"id": "{}", "parent": "1", "rectTransform": {{"anchoredPosition": [{}, {}]}},)", id,
                            position[0], position[1]);
        text += std::format(R"("components": [{{"component": {}, )", graphics[random() % graphics.size()]);
        text += std::format(R"("color": "#{:06x}c0"}}]}})", random() % 0x1000000);
    }
    return text + "]}";
}

} // namespace easel::test
