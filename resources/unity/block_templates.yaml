# The fields of each new block in a Unity file, in the order in which Unity writes them. A top-level key is the name of a
# type, or of a list that other lists include. An entry is a field path, or a mapping with these keys:
#
#   field    The path of the field, with dots between keys. If it repeats an earlier path, it replaces that value.
#   value    The value to write, unless the field belongs to a property, whose value comes from the document. A field
#            with neither a value nor a property is omitted.
#   include  The name of a list whose entries are inserted here.
#   since    The first Unity version to which the entry applies: 5.5, 2018.2, 2018.3, 2019, 2020, 2021, 2022 or 6000.
#
# A type that is not listed has the fields of Script, followed by its properties.

GameObject:
  - {field: serializedVersion, value: 4}
  - {field: serializedVersion, value: 5, since: "5.5"}
  - {field: serializedVersion, value: 6, since: "2018.2"}
  - {field: m_Component, value: []}
  - {field: m_Layer, value: 5}
  - m_Name
  - {field: m_TagString, value: Untagged}
  - {field: m_Icon, value: {fileID: 0}}
  - {field: m_NavMeshLayer, value: 0}
  - {field: m_StaticEditorFlags, value: 0}
  - m_IsActive

TransformFields:
  - m_LocalRotation
  - m_LocalPosition
  - m_LocalScale
  - {field: m_ConstrainProportionsScale, value: 0, since: "2021"}
  - {field: m_Children, value: []}
  - {field: m_Father, value: {fileID: 0}}
  - {field: m_RootOrder, value: 0}
  - {field: m_LocalEulerAnglesHint, value: {x: 0, y: 0, z: 0}}

Transform:
  - {field: m_GameObject, value: {fileID: 0}}
  - {field: serializedVersion, value: 2, since: "2022"}
  - {include: TransformFields}

RectTransform:
  - {field: m_GameObject, value: {fileID: 0}}
  - {include: TransformFields}
  - m_AnchorMin
  - m_AnchorMax
  - m_AnchoredPosition
  - m_SizeDelta
  - m_Pivot

PrefabInstance:
  - {field: serializedVersion, value: 2}
  - {field: m_Modification.serializedVersion, value: 3, since: "2022"}
  - {field: m_Modification.m_TransformParent, value: {fileID: 0}}
  - {field: m_Modification.m_Modifications, value: []}
  - {field: m_Modification.m_RemovedComponents, value: []}
  - {field: m_Modification.m_RemovedGameObjects, value: [], since: "2022"}
  - {field: m_Modification.m_AddedGameObjects, value: [], since: "2022"}
  - {field: m_Modification.m_AddedComponents, value: [], since: "2022"}

CanvasRenderer:
  - {field: m_GameObject, value: {fileID: 0}}
  - {field: m_CullTransparentMesh, value: 1, since: "2018.2"}

Behaviour:
  - {field: m_GameObject, value: {fileID: 0}}
  - m_Enabled

ScriptFields:
  - {field: m_EditorHideFlags, value: 0}
  - {field: m_Script, value: {fileID: 0}}
  - {field: m_Name, value: ""}
  - {field: m_EditorClassIdentifier, value: ""}

StrippedScript:
  - {field: m_GameObject, value: {fileID: 0}}
  - {field: m_Enabled, value: 1}
  - {include: ScriptFields}

Script:
  - {include: Behaviour}
  - {include: ScriptFields}

Camera:
  - {include: Behaviour}
  - {field: serializedVersion, value: 2}
  - {field: m_ClearFlags, value: 1}
  - {field: m_BackGroundColor, value: {r: 0, g: 0, b: 0, a: 0}}
  - {include: Lens, since: "2022"}
  - m_NormalizedViewPortRect
  - near clip plane
  - far clip plane
  - field of view
  - orthographic
  - orthographic size
  - m_Depth
  - {field: m_CullingMask.serializedVersion, value: 2}
  - {field: m_CullingMask.m_Bits, value: 4294967295}
  - {field: m_RenderingPath, value: -1}
  - {field: m_TargetTexture, value: {fileID: 0}}
  - m_TargetDisplay
  - {field: m_TargetEye, value: 3}
  - {field: m_HDR, value: 1}
  - {field: m_AllowMSAA, value: 1, since: "5.5"}
  - {field: m_AllowDynamicResolution, value: 0, since: "2018.2"}
  - {field: m_ForceIntoRT, value: 0, since: "5.5"}
  - {field: m_OcclusionCulling, value: 1}
  - {field: m_StereoConvergence, value: 10}
  - {field: m_StereoSeparation, value: 0.022}

Lens:
  - {field: m_projectionMatrixMode, value: 1}
  - {field: m_GateFitMode, value: 2}
  - {field: m_FOVAxisMode, value: 0}
  - {field: m_Iso, value: 200}
  - {field: m_ShutterSpeed, value: 0.005}
  - {field: m_Aperture, value: 16}
  - {field: m_FocusDistance, value: 10}
  - {field: m_FocalLength, value: 50}
  - {field: m_BladeCount, value: 5}
  - {field: m_Curvature, value: {x: 2, y: 11}}
  - {field: m_BarrelClipping, value: 0.25}
  - {field: m_Anamorphism, value: 0}
  - {field: m_SensorSize, value: {x: 36, y: 24}}
  - {field: m_LensShift, value: {x: 0, y: 0}}

Canvas:
  - {include: Behaviour}
  - {field: serializedVersion, value: 2}
  - {field: serializedVersion, value: 3, since: "5.5"}
  - m_RenderMode
  - m_Camera
  - m_PlaneDistance
  - m_PixelPerfect
  - {field: m_ReceivesEvents, value: 1}
  - m_OverrideSorting
  - m_OverridePixelPerfect
  - {field: m_SortingBucketNormalizedSize, value: 0}
  - {field: m_VertexColorAlwaysGammaSpace, value: 0, since: "2022"}
  - {field: m_AdditionalShaderChannelsFlag, value: 0, since: "5.5"}
  - {field: m_UpdateRectTransformForStandalone, value: 0, since: "2022"}
  - m_SortingLayerID
  - m_SortingOrder
  - m_TargetDisplay

CanvasGroup:
  - {include: Behaviour}
  - m_Alpha
  - m_Interactable
  - m_BlocksRaycasts
  - m_IgnoreParentGroups

CanvasScaler:
  - {include: Script}
  - m_UiScaleMode
  - m_ReferencePixelsPerUnit
  - m_ScaleFactor
  - m_ReferenceResolution
  - m_ScreenMatchMode
  - m_MatchWidthOrHeight
  - m_PhysicalUnit
  - m_FallbackScreenDPI
  - m_DefaultSpriteDPI
  - {field: m_DynamicPixelsPerUnit, value: 1}
  - {field: m_PresetInfoIsWorld, value: 0, since: "2020"}

GraphicRaycaster:
  - {include: Script}
  - m_IgnoreReversedGraphics
  - {field: m_BlockingObjects, value: 0}
  - {field: m_BlockingMask.serializedVersion, value: 2}
  - {field: m_BlockingMask.m_Bits, value: 4294967295}

Graphic:
  - {include: Script}
  - {field: m_Material, value: {fileID: 0}}
  - {field: m_Color, value: {r: 1, g: 1, b: 1, a: 1}}
  - m_RaycastTarget
  - {field: m_RaycastPadding, since: "2020"}
  - {field: m_Maskable, since: "2019"}
  - {field: m_OnCullStateChanged, value: {m_PersistentCalls: {m_Calls: []}}}

Image:
  - {include: Graphic}
  - m_Sprite
  - m_Type
  - m_PreserveAspect
  - m_FillCenter
  - m_FillMethod
  - m_FillAmount
  - m_FillClockwise
  - m_FillOrigin
  - {field: m_UseSpriteMesh, value: 0, since: "2018.3"}
  - {field: m_PixelsPerUnitMultiplier, since: "2019"}

RawImage:
  - {include: Graphic}
  - m_Texture
  - m_UVRect

Text:
  - {include: Graphic}
  - m_FontData.m_Font
  - m_FontData.m_FontSize
  - m_FontData.m_FontStyle
  - m_FontData.m_BestFit
  - m_FontData.m_MinSize
  - m_FontData.m_MaxSize
  - m_FontData.m_Alignment
  - {field: m_FontData.m_AlignByGeometry, value: 0}
  - m_FontData.m_RichText
  - m_FontData.m_HorizontalOverflow
  - m_FontData.m_VerticalOverflow
  - m_FontData.m_LineSpacing
  - m_Text

TextMeshProUGUI:
  - {include: Graphic}
  - m_text
  - {field: m_isRightToLeft, value: 0}
  - m_fontAsset
  - m_sharedMaterial
  - {field: m_fontSharedMaterials, value: []}
  - {field: m_fontMaterial, value: {fileID: 0}}
  - {field: m_fontMaterials, value: []}
  - {field: m_fontColor32.serializedVersion, value: 2}
  - {field: m_fontColor32.rgba, value: 4294967295}
  - m_fontColor
  - m_enableVertexGradient
  - {field: m_colorMode, value: 3}
  - m_fontColorGradient.topLeft
  - m_fontColorGradient.topRight
  - m_fontColorGradient.bottomLeft
  - m_fontColorGradient.bottomRight
  - {field: m_fontColorGradientPreset, value: {fileID: 0}}
  - {field: m_spriteAsset, value: {fileID: 0}}
  - {field: m_tintAllSprites, value: 0}
  - {field: m_StyleSheet, value: {fileID: 0}, since: "2020"}
  - {field: m_TextStyleHashCode, value: -1183493901, since: "2020"}
  - {field: m_overrideHtmlColors, value: 0}
  - {field: m_faceColor.serializedVersion, value: 2}
  - {field: m_faceColor.rgba, value: 4294967295}
  - m_fontSize
  - {field: m_fontSizeBase, value: 36}
  - {field: m_fontWeight, value: 400}
  - m_enableAutoSizing
  - m_fontSizeMin
  - m_fontSizeMax
  - m_fontStyle
  - {field: m_HorizontalAlignment, since: "2020"}
  - {field: m_VerticalAlignment, since: "2020"}
  - {field: m_textAlignment, value: 257}
  - {field: m_textAlignment, value: 65535, since: "2020"}
  - m_characterSpacing
  - m_wordSpacing
  - m_lineSpacing
  - {field: m_lineSpacingMax, value: 0}
  - m_paragraphSpacing
  - {field: m_charWidthMaxAdj, value: 0}
  - {field: m_enableWordWrapping, value: 1}
  - m_TextWrappingMode
  - {field: m_wordWrappingRatios, value: 0.4}
  - m_overflowMode
  - {field: m_linkedTextComponent, value: {fileID: 0}}
  - {field: parentLinkedComponent, value: {fileID: 0}, since: "2020"}
  - {field: m_enableKerning, value: 1}
  - {field: m_ActiveFontFeatures, value: 6e72656b, since: "6000"}
  - {field: m_enableExtraPadding, value: 0}
  - {field: checkPaddingRequired, value: 0}
  - m_isRichText
  - {field: m_EmojiFallbackSupport, value: 1, since: "6000"}
  - m_parseCtrlCharacters
  - {field: m_isOrthographic, value: 1}
  - {field: m_isCullingEnabled, value: 0}
  - {field: m_horizontalMapping, value: 0}
  - {field: m_verticalMapping, value: 0}
  - {field: m_uvLineOffset, value: 0}
  - {field: m_geometrySortingOrder, value: 0}
  - {field: m_IsTextObjectScaleStatic, value: 0, since: "2020"}
  - {field: m_VertexBufferAutoSizeReduction, value: 0}
  - {field: m_useMaxVisibleDescender, value: 1}
  - {field: m_pageToDisplay, value: 1}
  - m_margin
  - {field: m_isUsingLegacyAnimationComponent, value: 0}
  - {field: m_isVolumetricText, value: 0}
  - {field: m_hasFontAssetChanged, value: 0}
  - {field: m_baseMaterial, value: {fileID: 0}}
  - {field: m_maskOffset, value: {x: 0, y: 0, z: 0, w: 0}}

Selectable:
  - {include: Script}
  - {field: m_Navigation.m_Mode, value: 3}
  - {field: m_Navigation.m_WrapAround, value: 0, since: "2020"}
  - m_Navigation.m_SelectOnUp
  - m_Navigation.m_SelectOnDown
  - m_Navigation.m_SelectOnLeft
  - m_Navigation.m_SelectOnRight
  - m_Transition
  - m_Colors.m_NormalColor
  - m_Colors.m_HighlightedColor
  - m_Colors.m_PressedColor
  - {field: m_Colors.m_SelectedColor, since: "2019"}
  - m_Colors.m_DisabledColor
  - m_Colors.m_ColorMultiplier
  - m_Colors.m_FadeDuration
  - m_SpriteState.m_HighlightedSprite
  - m_SpriteState.m_PressedSprite
  - {field: m_SpriteState.m_SelectedSprite, since: "2019"}
  - m_SpriteState.m_DisabledSprite
  - {field: m_AnimationTriggers.m_NormalTrigger, value: Normal}
  - {field: m_AnimationTriggers.m_HighlightedTrigger, value: Highlighted}
  - {field: m_AnimationTriggers.m_PressedTrigger, value: Pressed}
  - {field: m_AnimationTriggers.m_SelectedTrigger, value: Selected, since: "2019"}
  - {field: m_AnimationTriggers.m_DisabledTrigger, value: Disabled}
  - m_Interactable
  - m_TargetGraphic

Button:
  - {include: Selectable}
  - {field: m_OnClick, value: {m_PersistentCalls: {m_Calls: []}}}

Toggle:
  - {include: Selectable}
  - toggleTransition
  - graphic
  - m_Group
  - {field: onValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}
  - m_IsOn

Slider:
  - {include: Selectable}
  - m_FillRect
  - m_HandleRect
  - m_Direction
  - m_MinValue
  - m_MaxValue
  - m_WholeNumbers
  - m_Value
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}

Scrollbar:
  - {include: Selectable}
  - m_HandleRect
  - m_Direction
  - m_Value
  - m_Size
  - m_NumberOfSteps
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}

Dropdown:
  - {include: Selectable}
  - m_Template
  - m_CaptionText
  - m_CaptionImage
  - m_ItemText
  - m_ItemImage
  - m_Value
  - m_Options.m_Options
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}

TMP_Dropdown:
  - {include: Dropdown}

Keyboard:
  - m_ContentType
  - m_InputType
  - m_AsteriskChar
  - {field: m_KeyboardType, value: 0}
  - m_LineType
  - {field: m_HideMobileInput, value: 0}

Caret:
  - m_CaretColor
  - m_CustomCaretColor
  - m_SelectionColor
  - m_Text
  - m_CaretBlinkRate
  - m_CaretWidth
  - m_ReadOnly

InputField:
  - {include: Selectable}
  - m_TextComponent
  - m_Placeholder
  - {include: Keyboard}
  - m_CharacterValidation
  - m_CharacterLimit
  - {field: m_OnEndEdit, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}
  - {include: Caret}

TMP_InputField:
  - {include: Selectable}
  - {field: m_TextViewport, value: {fileID: 0}}
  - m_TextComponent
  - m_Placeholder
  - {field: m_VerticalScrollbar, value: {fileID: 0}}
  - {field: m_VerticalScrollbarEventHandler, value: {fileID: 0}}
  - {field: m_LayoutGroup, value: {fileID: 0}}
  - {field: m_ScrollSensitivity, value: 1}
  - {include: Keyboard}
  - {field: m_HideSoftKeyboard, value: 0}
  - m_CharacterValidation
  - {field: m_RegexValue, value: ""}
  - {field: m_GlobalPointSize, value: 14}
  - m_CharacterLimit
  - {field: m_OnEndEdit, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnSubmit, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnSelect, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnDeselect, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnTextSelection, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnEndTextSelection, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}
  - {field: m_OnTouchScreenKeyboardStatusChanged, value: {m_PersistentCalls: {m_Calls: []}}}
  - {include: Caret}
  - {field: m_RichText, value: 1}
  - {field: m_GlobalFontAsset, value: {fileID: 0}}
  - {field: m_OnFocusSelectAll, value: 1}
  - {field: m_ResetOnDeActivation, value: 1}
  - {field: m_KeepTextSelectionVisible, value: 0, since: "6000"}
  - {field: m_RestoreOriginalTextOnEscape, value: 1}
  - {field: m_isRichTextEditingAllowed, value: 0}
  - {field: m_LineLimit, value: 0}
  - {field: isAlert, value: 0, since: "6000"}
  - {field: m_InputValidator, value: {fileID: 0}}
  - {field: m_ShouldActivateOnSelect, value: 1, since: "6000"}

ScrollRect:
  - {include: Script}
  - m_Content
  - m_Horizontal
  - m_Vertical
  - m_MovementType
  - m_Elasticity
  - m_Inertia
  - m_DecelerationRate
  - m_ScrollSensitivity
  - m_Viewport
  - m_HorizontalScrollbar
  - m_VerticalScrollbar
  - m_HorizontalScrollbarVisibility
  - m_VerticalScrollbarVisibility
  - m_HorizontalScrollbarSpacing
  - m_VerticalScrollbarSpacing
  - {field: m_OnValueChanged, value: {m_PersistentCalls: {m_Calls: []}}}

RectMask2D:
  - {include: Script}
  - {field: m_Padding, since: "2019"}
  - {field: m_Softness, since: "2019"}

LayoutElement:
  - {include: Script}
  - m_IgnoreLayout
  - m_MinWidth
  - m_MinHeight
  - m_PreferredWidth
  - m_PreferredHeight
  - m_FlexibleWidth
  - m_FlexibleHeight
  - {field: m_LayoutPriority, since: "5.5"}

HorizontalLayoutGroup:
  - {include: Script}
  - m_Padding
  - m_ChildAlignment
  - m_Spacing
  - m_ChildForceExpandWidth
  - m_ChildForceExpandHeight
  - {field: m_ChildControlWidth, since: "5.5"}
  - {field: m_ChildControlHeight, since: "5.5"}
  - {field: m_ChildScaleWidth, since: "2019"}
  - {field: m_ChildScaleHeight, since: "2019"}
  - {field: m_ReverseArrangement, since: "2020"}

VerticalLayoutGroup:
  - {include: HorizontalLayoutGroup}

GridLayoutGroup:
  - {include: Script}
  - m_Padding
  - m_ChildAlignment
  - m_StartCorner
  - m_StartAxis
  - m_CellSize
  - m_Spacing
  - m_Constraint
  - m_ConstraintCount

RaycastReceiver:
  - {include: Graphic}
