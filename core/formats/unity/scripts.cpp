#include "formats/unity/scripts.h"

#include "runtime/component_registry.h"

namespace easel::unity {
namespace {

constexpr std::array kScripts{
    KnownScript{"AspectRatioFitter", "86710e43de46f6f4bac7c8e50813a599", -1254083943, "m_AspectRatio"},
    KnownScript{"Button", "4e29b1a8efbd4b44bb3f3716e73f07ff", 1392445389, "m_OnClick"},
    KnownScript{"CanvasScaler", "0cd44c1031e13a943bb63640046fad76", 1980459831, "m_DynamicPixelsPerUnit"},
    KnownScript{"ContentSizeFitter", "3245ec927659c4140ac4f8d17403cc18", 1741964061, "m_VerticalFit"},
    KnownScript{"Dropdown", "0d0b652f32a2cc243917e4028fa0f046", 853051423, ""},
    KnownScript{"EventSystem", "76c392e42b5098c458856cdf6ecaaaa1", -619905303, ""},
    KnownScript{"EventTrigger", "d0b148fe25e99eb48b9724523833bab1", -1862395651, ""},
    KnownScript{"GraphicRaycaster", "dc42784cf147c0c48a680349fa168899", 1301386320, "m_BlockingMask"},
    KnownScript{"GridLayoutGroup", "8a8695521f0d02e499659fee002a26c2", -2095666955, "m_ConstraintCount"},
    KnownScript{"HorizontalLayoutGroup", "30649d3a9faa99c48a7b1166b86bf2a0", -405508275, "m_ChildForceExpandHeight"},
    KnownScript{"Image", "fe87c0e1cc204ed48ad3b37840f39efc", -765806418, "m_FillOrigin"},
    KnownScript{"InputField", "d199490a83bb2b844b9695cbf13b01ef", 575553740, ""},
    KnownScript{"LayoutElement", "306cc8c2b49d7114eaa3623786fc2126", 1679637790, "m_FlexibleHeight"},
    KnownScript{"Mask", "31a19414c41e5ae4aae2af33fee712f6", -1200242548, "m_ShowMaskGraphic"},
    KnownScript{"Outline", "e19747de3f5aca642ab2be37e372fb86", -900027084, "m_UseGraphicAlpha"},
    KnownScript{"Physics2DRaycaster", "56666c5a40171f54783dd416a44f42bf", -1690312454, ""},
    KnownScript{"PhysicsRaycaster", "c49b4cc203aa6414fae5c798d1d0e7d6", -768656878, ""},
    KnownScript{"PositionAsUV1", "020ee4c1798a3d243a4b8cbfee6cac2d", 1849938685, ""},
    KnownScript{"RawImage", "1344c3c82d62a2a41a3576d8abb8e3ea", -98529514, "m_UVRect"},
    KnownScript{"RaycastReceiver", "9353b7d498b954a06ae1228982925d0b", 0, ""},
    KnownScript{"RectMask2D", "3312d7739989d2b4e91e6319e9a96d76", -146154839, ""},
    KnownScript{"SafeArea", "a6db4464bd7104c4dbef4aa949a06e0a", 0, ""},
    KnownScript{"ScrollRect", "1aa08ab6e0800fa44ae55d278d1423e3", 1367256648, "m_OnValueChanged"},
    KnownScript{"Scrollbar", "2a4db7a114972834c8e4117be1d82ba3", -2061169968, "m_OnValueChanged"},
    KnownScript{"Selectable", "7a98125502f715b4b83cfb77b434e436", -234403039, "m_TargetGraphic"},
    KnownScript{"Shadow", "cfabb0440166ab443bba8876756fdfa9", 1573420865, "m_UseGraphicAlpha"},
    KnownScript{"Slider", "67db9e8f0e2ae9c40bc1e2b64352a6b4", -113659843, "m_OnValueChanged"},
    KnownScript{"StandaloneInputModule", "4f231c4fb786f3946a6b90b886c48677", 1077351063, ""},
    KnownScript{"TMP_Dropdown", "7b743370ac3e4ec2a1668f5455a8ef8a", 1148083418, ""},
    KnownScript{"TMP_InputField", "2da0c512f12947e489f739169773d7ca", -1620774994, ""},
    KnownScript{"TMP_SelectionCaret", "ca819640f53b48919bf7774744f7f15e", 1399189036, ""},
    KnownScript{"TMP_SubMeshUI", "058cba836c1846c3aa1c5fd2e28aea77", 1908110080, ""},
    KnownScript{"Text", "5f7201a12d95ffc409449d95f23cf332", 708705254, "m_Text"},
    KnownScript{"TextMeshPro", "9541d86e2fd84c1d9990edf0852d74ab", -806885394, ""},
    KnownScript{"TextMeshProUGUI", "f4688fdb7df04437aeb418b961361dc5", 1453722849, "m_margin"},
    KnownScript{"Toggle", "9085046f02f69544eb97fd06b6048fe2", 2109663825, "m_IsOn"},
    KnownScript{"ToggleGroup", "2fafe2cfe61f6974895a912c3755e8f1", -1184210157, ""},
    KnownScript{"TouchInputModule", "2d49b7c1bcd2e07499844da127be038d", 1997211142, ""},
    KnownScript{"VerticalLayoutGroup", "59f8146938fff824cb5fd77236b75775", 1297475563, "m_ChildForceExpandHeight"},
    KnownScript{"TextMeshProUGUI", "496f2e385b0c62542b5c739ccfafd8da", 0, "m_margin"},
};

constexpr std::array<std::string_view, 3> kDllGuids{
    "f5f67c52d1564df4a8936ccd202a3bd8", "f70555f144d8491a825f0804e09c671c", "89f0137620f6af44b9ba852b4190e64e"};

} // namespace

const KnownScript* findScript(const Reference& script) {
    const bool isInDll = script.fileId != 0 && std::ranges::contains(kDllGuids, script.guid);
    const auto* match = isInDll ? std::ranges::find(kScripts, script.fileId, &KnownScript::dllFileId)
                                : std::ranges::find(kScripts, script.guid, &KnownScript::guid);
    return match != kScripts.end() ? match : nullptr;
}

const KnownScript* findScript(std::string_view name) {
    const auto* match = std::ranges::find(kScripts, name, &KnownScript::name);
    return match != kScripts.end() ? match : nullptr;
}

} // namespace easel::unity
