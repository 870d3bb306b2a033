#include "formats/unity/project/class_hierarchy.h"

#include "base/strings.h"
#include "formats/unity/project/project.h"

namespace easel::unity {
namespace {

constexpr std::uintmax_t kMaxScriptBytes = 2U << 20U;

bool isUnityClass(std::string_view name) {
    static const std::set<std::string_view> names{
        "AspectRatioFitter",
        "BaseMeshEffect",
        "BaseVertexEffect",
        "Button",
        "CanvasScaler",
        "ContentSizeFitter",
        "Dropdown",
        "EventTrigger",
        "Graphic",
        "GraphicRaycaster",
        "GridLayoutGroup",
        "HorizontalLayoutGroup",
        "HorizontalOrVerticalLayoutGroup",
        "Image",
        "InputField",
        "LayoutElement",
        "LayoutGroup",
        "Mask",
        "MaskableGraphic",
        "MonoBehaviour",
        "Outline",
        "RawImage",
        "RectMask2D",
        "ScrollRect",
        "Scrollbar",
        "Selectable",
        "Shadow",
        "Slider",
        "TMP_Dropdown",
        "TMP_InputField",
        "Text",
        "TextMeshProUGUI",
        "Toggle",
        "ToggleGroup",
        "UIBehaviour",
        "VerticalLayoutGroup"};
    return names.contains(name);
}

std::string getUnqualifiedName(const std::string& name) { return name.substr(name.rfind('.') + 1); }

/// Writes one line for each class, with tabs between its fields.
std::string summarizeDeclarations(const std::filesystem::path& /*file*/, std::string source) {
    std::string summary;
    for (const ClassDeclaration& declaration : parseCSharpClasses(std::move(source))) {
        summary += std::format("{} \t{} \t{} \t{} \t{} \t{}\n", declaration.name, declaration.namespaceName,
                               joinStrings(declaration.bases, " "), joinStrings(declaration.usings, " "),
                               joinStrings(declaration.methods, " "), declaration.clearsMesh);
    }
    return summary;
}

ClassDeclaration parseDeclarationSummary(const std::string& line) {
    std::vector<std::string> fields = splitString(line, '\t');
    fields.resize(6);
    const auto trimField = [](const std::string& field) { return field.substr(0, field.find(' ')); };
    return {trimField(fields[0]),        trimField(fields[1]),        splitString(fields[2], ' '),
            splitString(fields[3], ' '), splitString(fields[4], ' '), fields[5] == "true"};
}

/// Returns true if `reference`, written in the declaration `user`, can denote `candidate`.
bool isVisibleFrom(const ClassDeclaration& candidate, const std::string& reference, const ClassDeclaration& user) {
    const std::string& scope = candidate.namespaceName;
    if (reference.contains('.')) {
        return ('.' + scope + '.' + candidate.name).ends_with('.' + reference);
    }
    return scope.empty() || (user.namespaceName + '.').starts_with(scope + '.') ||
           std::ranges::contains(user.usings, scope);
}

} // namespace

ClassHierarchy::ClassHierarchy(Project& project)
    : project_(project),
      declarations_("declarations 1 " + project.root().string(), kMaxScriptBytes, summarizeDeclarations),
      classNames_("class names 1 " + project.root().string(), kMaxScriptBytes,
                  [](const std::filesystem::path&, const std::string& source) {
                      return joinStrings(scanClassNames(source), " ");
                  }) {}

void ClassHierarchy::saveCaches() {
    const std::scoped_lock lock{mutex_};
    declarations_.save();
    classNames_.save();
}

void ClassHierarchy::appendClasses(const std::filesystem::path& file, const std::string& name,
                                   std::vector<LocatedClass>& classes) {
    for (const std::string& line : splitString(declarations_.getSummary(file), '\n')) {
        if (line.starts_with(name + " \t")) {
            classes.push_back({file, parseDeclarationSummary(line)});
        }
    }
}

std::vector<ClassHierarchy::LocatedClass> ClassHierarchy::findDeclarations(
    const std::string& name, const std::filesystem::path& preferredFile, bool searchesAllFiles) {
    std::optional<FileIndex>& index = searchesAllFiles ? filesByClass_ : filesByStem_;
    if (!index) {
        index.emplace();
        for (const std::filesystem::path& file : project_.findFilesBySuffix({".cs"})) {
            const std::string fileName = file.filename().string();
            // The parts of a partial or generic class are conventionally in `Name.Part.cs` or `Name{T}.cs`.
            for (std::string& key : splitString(searchesAllFiles ? classNames_.getSummary(file)
                                                                 : fileName.substr(0, fileName.find_first_of(".{` ")),
                                                ' ')) {
                index->emplace(std::move(key), file);
            }
        }
    }
    std::vector<LocatedClass> classes;
    appendClasses(preferredFile, name, classes);
    std::set visitedFiles{preferredFile};
    for (auto [entry, end] = index->equal_range(name); entry != end; ++entry) {
        if (visitedFiles.insert(entry->second).second) {
            appendClasses(entry->second, name, classes);
        }
    }
    return classes;
}

std::vector<ClassHierarchy::LocatedClass>
ClassHierarchy::resolveBase(const std::string& reference, const LocatedClass& user) {
    const std::string name = getUnqualifiedName(reference);
    std::vector<LocatedClass> parts;
    for (const bool searchesAllFiles : {false, true}) {
        if (name == "MonoBehaviour" || !parts.empty() || (searchesAllFiles && isUnityClass(name))) {
            break;
        }
        parts = findDeclarations(name, user.file, searchesAllFiles);
        std::erase_if(parts, [&](const LocatedClass& part) {
            const std::string& scope = part.declaration.namespaceName;
            // A generic class can extend a class of the same name, but not itself.
            const bool isUser = part.file == user.file && name == user.declaration.name &&
                                part.declaration.bases == user.declaration.bases;
            return isUser || !isVisibleFrom(part.declaration, reference, user.declaration) ||
                   (isUnityClass(name) &&
                    (scope == "UnityEngine.UI" || scope == "UnityEngine.EventSystems" || scope == "TMPro"));
        });
    }
    return parts;
}

ScriptAncestry ClassHierarchy::getAncestry(const std::filesystem::path& file) {
    constexpr std::size_t maxDepth = 256;
    const std::scoped_lock lock{mutex_};
    const auto [entry, isNew] = ancestries_.try_emplace(file);
    ScriptAncestry& ancestry = entry->second;
    if (!isNew) {
        return ancestry;
    }
    ancestry.files.insert(file);
    const auto hasBases = [](const LocatedClass& part) { return !part.declaration.bases.empty(); };
    std::vector<LocatedClass> parts = findDeclarations(file.stem().string(), file, /*searchesAllFiles=*/false);
    if (!parts.empty() && std::ranges::none_of(parts, hasBases)) {
        parts = findDeclarations(file.stem().string(), file, /*searchesAllFiles=*/true);
    }
    std::set<std::string> visitedClasses;
    while (!parts.empty() && ancestry.classNames.size() < maxDepth) {
        const ClassDeclaration first = parts.front().declaration;
        if (!visitedClasses.insert(first.namespaceName + '.' + first.name).second) {
            break;
        }
        ancestry.classNames.push_back(first.name);
        std::vector<LocatedClass> baseParts;
        for (const LocatedClass& part : parts) {
            if (part.declaration.namespaceName != first.namespaceName) {
                continue;
            }
            ancestry.files.insert(part.file);
            ancestry.clearsMesh =
                ancestry.methods.contains("OnPopulateMesh") ? ancestry.clearsMesh : part.declaration.clearsMesh;
            ancestry.methods.insert_range(part.declaration.methods);
            for (const std::string& base : part.declaration.bases) {
                ancestry.interfaces.insert(getUnqualifiedName(base));
            }
            if (hasBases(part) && baseParts.empty() && ancestry.unityBase.empty()) {
                baseParts = resolveBase(part.declaration.bases.front(), part);
                const std::string baseName = getUnqualifiedName(part.declaration.bases.front());
                ancestry.unityBase = baseParts.empty() && isUnityClass(baseName) ? baseName : "";
            }
        }
        parts = std::move(baseParts);
    }
    return ancestry;
}

} // namespace easel::unity
