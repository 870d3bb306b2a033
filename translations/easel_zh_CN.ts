<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionManager</name>
    <message>
        <source>%1  (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>BorderEditor</name>
    <message>
        <source>The sprite and its border</source>
        <translation>精灵及其边框</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>九宫格切分 %1</translation>
    </message>
    <message>
        <source>Nine-Slice Border of %1</source>
        <translation>%1 的九宫格边框</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Drag the green lines. The corners keep their size; the edges and the middle stretch.</source>
        <translation>拖动绿线。四角保持大小，四边和中间会拉伸。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Text and images never share a draw call</source>
        <translation>文本与图像永远不会合批</translation>
    </message>
    <message>
        <source>Assign %1 the same font and material as %2</source>
        <translation>让%1使用%2的字体和材质</translation>
    </message>
    <message>
        <source>Assign %1 a white sprite from the same atlas as %2</source>
        <translation>给%1指定一个与 %2 同在一个图集的白色精灵</translation>
    </message>
    <message>
        <source>Pack %1 and %2 into one sprite atlas</source>
        <translation>将 %1 和 %2 打入同一个精灵图集</translation>
    </message>
    <message>
        <source>If the Mask on %1 is rectangular, replace it with a RectMask2D, which draws nothing</source>
        <translation>如果%1上的遮罩是矩形，请换成不产生绘制的 2D 矩形遮罩</translation>
    </message>
    <message>
        <source>Assign %1 the same material as %2</source>
        <translation>让%1使用%2的材质</translation>
    </message>
    <message>
        <source>Canvases never share draw calls. Keep the Canvas on %1 only if it overrides sorting or changes often</source>
        <translation>不同画布永远不会合批。仅当%1上的画布需要单独排序或经常变化时才保留它</translation>
    </message>
    <message>
        <source>Make %1 coplanar with the canvas: set the z position and the x and y rotation to 0 on it and its ancestors</source>
        <translation>将%1放回画布平面：它和它的上级都不要有 z 偏移，也不要绕 x 或 y 轴旋转</translation>
    </message>
    <message>
        <source>%1 would join draw call %2 if it came before %3 in the hierarchy</source>
        <translation>如果%1在层级中排在%3之前，就能并入绘制调用 %2</translation>
    </message>
    <message>
        <source>%1 could join draw call %2, but must be drawn after %3. Move them apart, or reorder them</source>
        <translation>%1本可并入绘制调用 %2，但必须在%3之后绘制。请将两者移开，或调整顺序</translation>
    </message>
    <message>
        <source>Remove the RectMask2D on %1 if it clips nothing, or move both nodes under the same RectMask2D</source>
        <translation>如果%1上的 2D 矩形遮罩没有裁剪任何内容，请将其移除，或把两者放在同一个遮罩下</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>无纹理</translation>
    </message>
    <message>
        <source>%1 (masked)</source>
        <translation>%1（被遮罩）</translation>
    </message>
    <message>
        <source>%1 (writes mask)</source>
        <translation>%1（写入遮罩）</translation>
    </message>
    <message>
        <source>%1 (undoes mask)</source>
        <translation>%1（还原遮罩）</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>flexible</source>
        <translation>灵活</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>%1 × spacing %2</source>
        <translation>%1 × 间距 %2</translation>
    </message>
    <message>
        <source>The node is inactive, so no layout group or fitter affects it</source>
        <translation>它未激活，因此布局组和适配器都不作用于它</translation>
    </message>
    <message>
        <source>a plain Transform, which has no rectangle</source>
        <translation>普通的变换，没有矩形</translation>
    </message>
    <message>
        <source>no CanvasScaler</source>
        <translation>没有画布缩放器</translation>
    </message>
    <message>
        <source>screen %1 ÷ scale factor %2 (%3)</source>
        <translation>屏幕 %1 ÷ 缩放系数 %2（%3）</translation>
    </message>
    <message>
        <source>camera viewport %1 ÷ scale factor %2 (%3)</source>
        <translation>摄像机视口 %1 ÷ 缩放系数 %2（%3）</translation>
    </message>
    <message>
        <source>The fitter overrides %1</source>
        <translation>适配器优先于%1</translation>
    </message>
    <message>
        <source>its sizeDelta, since %1 does not control child widths</source>
        <translation>自身的尺寸差，因为 %1 不控制宽度</translation>
    </message>
    <message>
        <source>its sizeDelta, since %1 does not control child heights</source>
        <translation>自身的尺寸差，因为 %1 不控制高度</translation>
    </message>
    <message>
        <source>the cell size of %1 (%2)</source>
        <translation>%1 的单元格大小（%2）</translation>
    </message>
    <message>
        <source>the size set by %1 (%2)</source>
        <translation>由 %1 决定（%2）</translation>
    </message>
    <message>
        <source>the largest box of ratio %1 inside %2&apos;s %3 (AspectRatioFitter)</source>
        <translation>%2 的 %3 之内宽高比为 %1 的最大矩形（宽高比适配器）</translation>
    </message>
    <message>
        <source>the smallest box of ratio %1 around %2&apos;s %3 (AspectRatioFitter)</source>
        <translation>包住 %2 的 %3 且宽高比为 %1 的最小矩形（宽高比适配器）</translation>
    </message>
    <message>
        <source>height %1 × ratio %2 (AspectRatioFitter)</source>
        <translation>高度 %1 × 宽高比 %2（宽高比适配器）</translation>
    </message>
    <message>
        <source>width %1 ÷ ratio %2 (AspectRatioFitter)</source>
        <translation>宽度 %1 ÷ 宽高比 %2（宽高比适配器）</translation>
    </message>
    <message>
        <source>%1, by ContentSizeFitter</source>
        <translation>%1，由内容尺寸适配器设置</translation>
    </message>
    <message>
        <source>its assigned size, clamped to at least %1 by ContentSizeFitter</source>
        <translation>给定的尺寸，内容尺寸适配器使其不小于%1</translation>
    </message>
    <message>
        <source>its assigned size, clamped between %1 and %2 by ContentSizeFitter</source>
        <translation>给定的尺寸，内容尺寸适配器将其限制在%1与%2之间</translation>
    </message>
    <message>
        <source>its sizeDelta, since its anchors coincide</source>
        <translation>自身的尺寸差，因为锚点重合</translation>
    </message>
    <message>
        <source>anchors %1 to %2 of %3&apos;s %4 + sizeDelta %5</source>
        <translation>锚点 %1 至 %2，乘以 %3 的 %4，+ 尺寸差 %5</translation>
    </message>
    <message>
        <source>%1 is driven by %2</source>
        <translation>%1由%2驱动</translation>
    </message>
    <message>
        <source>The size of %1 is %2; the preferred total of its children, spacing and padding is %3</source>
        <translation>%1 的尺寸为 %2，其成员、间距和内边距的首选尺寸合计 %3</translation>
    </message>
    <message>
        <source>%1, since %2 has no remaining space</source>
        <translation>%1，因为 %2 没有更多空间</translation>
    </message>
    <message>
        <source>%1 + %2% of the way to %3, since %4 is %5 short</source>
        <translation>%1 + 与%3之差的 %2%，因为 %4 还差 %5</translation>
    </message>
    <message>
        <source>Its weight is %1 of a flexible total of %2</source>
        <translation>它的份额是%1，全部成员合计 %2</translation>
    </message>
    <message>
        <source>%1 + all of the %2 surplus in %3</source>
        <translation>%1 + %3 中剩余的全部 %2</translation>
    </message>
    <message>
        <source>%1 + %2/%3 of the %4 surplus in %5</source>
        <translation>%1 + %5 中剩余 %4 的 %2/%3</translation>
    </message>
    <message>
        <source>%1, although the available size in %2 is only %3</source>
        <translation>%1，尽管 %2 只有 %3 的空间</translation>
    </message>
    <message>
        <source>It stretches, because it has %1</source>
        <translation>它会拉伸，因为它有%1</translation>
    </message>
    <message>
        <source>The available size is less than %1</source>
        <translation>空间放不下%1</translation>
    </message>
    <message>
        <source>%1&apos;s %2 − padding %3</source>
        <translation>%1 的 %2 − 内边距 %3</translation>
    </message>
    <message>
        <source>flexible 1 (%1 forces its children to expand)</source>
        <translation>灵活 1（%1 强制子对象扩展）</translation>
    </message>
    <message>
        <source>%1 %2 (%3)</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>no component provides a size</source>
        <translation>没有组件提供尺寸</translation>
    </message>
    <message>
        <source>%1 %2 = padding %3</source>
        <translation>%1 %2 = 内边距 %3</translation>
    </message>
    <message>
        <source>%1, each member times its scale</source>
        <translation>%1，每个成员都乘以各自的缩放</translation>
    </message>
    <message>
        <source>%1 + %2, its largest member</source>
        <translation>%1 + 最大的成员 %2</translation>
    </message>
    <message>
        <source>%1 for %2 members</source>
        <translation>%2 个成员共 %1</translation>
    </message>
    <message>
        <source>A root canvas is centered on its screen or viewport</source>
        <translation>根画布在它所填满的区域内居中</translation>
    </message>
    <message>
        <source>Pivot at %1 = its localPosition</source>
        <translation>轴心位于 %1 = 它的局部位置</translation>
    </message>
    <message>
        <source>Pivot at %1 from %2&apos;s left</source>
        <translation>轴心距 %2 左边 %1</translation>
    </message>
    <message>
        <source>Pivot at %1 from %2&apos;s bottom</source>
        <translation>轴心距 %2 底边 %1</translation>
    </message>
    <message>
        <source>%1 = pivot %2 × %3 (AspectRatioFitter)</source>
        <translation>%1 = 轴心 %2 × %3（宽高比适配器）</translation>
    </message>
    <message>
        <source>%1 = anchor %2 × %3 + anchoredPosition %4</source>
        <translation>%1 = 锚点 %2 × %3 + 锚定位置 %4</translation>
    </message>
    <message>
        <source>%1: member %2 of %3 in the %4</source>
        <translation>%1：%4的 %3 个成员中的第 %2 个</translation>
    </message>
    <message>
        <source>Cell at %1 from %2&apos;s left = padding %3</source>
        <translation>单元格距 %2 左边 %1 = 内边距 %3</translation>
    </message>
    <message>
        <source>Cell at %1 from %2&apos;s top = padding %3</source>
        <translation>单元格距 %2 顶边 %1 = 内边距 %3</translation>
    </message>
    <message>
        <source>%1 to align it %2</source>
        <translation>%2对齐所需的 %1</translation>
    </message>
    <message>
        <source>%1 for 1 earlier cell</source>
        <translation>前 1 个单元格的 %1</translation>
    </message>
    <message>
        <source>%1 for %2 earlier cells</source>
        <translation>前 %2 个单元格的 %1</translation>
    </message>
    <message>
        <source>%1; the cell is %2</source>
        <translation>%1；单元格尺寸为 %2</translation>
    </message>
    <message>
        <source>Enlarge its rectangle, let layout control its size, or enable Best Fit or Auto Size</source>
        <translation>请增大其矩形、让布局控制其尺寸，或启用最佳适应或自动调整字号</translation>
    </message>
    <message>
        <source>%1 is truncated at %2: it requires %3, but only %4 is available</source>
        <translation>%1显示不出 %2：需要 %3，只有 %4</translation>
    </message>
    <message>
        <source>%1 overflows its rectangle: it requires %2, but only %3 is available</source>
        <translation>%1溢出了矩形：需要 %2，只有 %3</translation>
    </message>
    <message>
        <source>%1 (%2 and others)</source>
        <translation>%1（%2 等）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the font of %1 lacks %2, so it depends on the fonts of each device</source>
        <translation>%1的字体缺少 %2，因此要依赖各设备上的字体</translation>
    </message>
    <message>
        <source>the font of %1 lacks %2</source>
        <translation>%1的字体缺少 %2</translation>
    </message>
    <message>
        <source>Use a font asset that contains these characters, or add a fallback that does</source>
        <translation>请使用包含这些字符的字体资源，或确保它的某个后备字体包含它们</translation>
    </message>
    <message>
        <source>Use a font that contains these characters</source>
        <translation>请使用包含这些字符的字体</translation>
    </message>
    <message>
        <source>%1 cannot find %2</source>
        <translation>%1找不到 %2</translation>
    </message>
    <message>
        <source>%1 and 1 other node cannot find %2</source>
        <translation>%1和另外 1 个节点找不到 %2</translation>
    </message>
    <message>
        <source>%1 and %2 other nodes cannot find %3</source>
        <translation>%1和另外 %2 个节点找不到 %3</translation>
    </message>
    <message>
        <source>%1 (a prefab)</source>
        <translation>%1（预制体）</translation>
    </message>
    <message>
        <source>the z position of %1 prevents batching: %2 draw calls instead of %3</source>
        <translation>%1的 z 值使网格无法一起排序：绘制调用为 %2 次，本可为 %3 次</translation>
    </message>
    <message>
        <source>the z position of %1 and of 1 other node prevents batching: %2 draw calls instead of %3</source>
        <translation>%1和另外 1 个节点的 z 值使网格无法一起排序：绘制调用为 %2 次，本可为 %3 次</translation>
    </message>
    <message>
        <source>the z position of %1 and of %2 other nodes prevents batching: %3 draw calls instead of %4</source>
        <translation>%1和另外 %2 个节点的 z 值使网格无法一起排序：绘制调用为 %3 次，本可为 %4 次</translation>
    </message>
    <message>
        <source>Set z to 0</source>
        <translation>将 z 设为 0</translation>
    </message>
    <message>
        <source>Set z to 0; on an overlay canvas this has no visible effect</source>
        <translation>请将 z 设为 0；在覆盖模式的画布上这不会移动任何内容</translation>
    </message>
    <message>
        <source>%1 separates draw call %2 from draw call %3, which has the same material and texture</source>
        <translation>%1打断了合批：绘制调用 %2 与 %3 的材质和纹理相同，却被它隔开</translation>
    </message>
    <message>
        <source>the Canvas on %1 overrides sorting, so %2 does not clip it</source>
        <translation>%1上的画布覆盖了排序，因此%2遮不住它</translation>
    </message>
    <message>
        <source>Disable Override Sorting, or add a mask to this Canvas</source>
        <translation>请关闭“覆盖排序”，或为它单独添加遮罩</translation>
    </message>
    <message>
        <source>the Mask on %1 has no effect, because eight ancestor Masks use all the stencil bits</source>
        <translation>%1上的遮罩不起作用，因为上级的八个遮罩已用尽模板缓冲区</translation>
    </message>
    <message>
        <source>the Mask on %1 has no effect, because it has no enabled Graphic</source>
        <translation>%1上的遮罩不起作用，因为它没有已启用的图形</translation>
    </message>
    <message>
        <source>Replace one of them with a RectMask2D</source>
        <translation>请将其中一个换成 2D 矩形遮罩</translation>
    </message>
    <message>
        <source>Enable an Image on it and disable Show Mask Graphic, or use a RectMask2D</source>
        <translation>请在它上面启用图像并关闭“显示遮罩图形”，或改用 2D 矩形遮罩</translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <translation>%1（出现于 %2）</translation>
    </message>
    <message>
        <source>Disable Raycast Target</source>
        <translation>关闭射线检测目标</translation>
    </message>
    <message>
        <source>the %1 rectangle of %2 invisibly overlaps %3, and blocks %4% of its presses</source>
        <translation>%2的%1矩形不可见地盖在%3上，抢走了 %4% 的点击</translation>
    </message>
    <message>
        <source>the transparent %1 of %2 overlaps %3, and blocks %4% of its presses</source>
        <translation>%2的透明%1不可见地盖在%3上，抢走了 %4% 的点击</translation>
    </message>
    <message>
        <source>Disable Raycast Target on %1, or reduce its size</source>
        <translation>请关闭%1的射线检测目标，或将其缩小</translation>
    </message>
    <message>
        <source>Add a Graphic Raycaster</source>
        <translation>添加图形射线检测器</translation>
    </message>
    <message>
        <source>the Canvas on %1 has no enabled GraphicRaycaster, so %2 cannot be pressed</source>
        <translation>%1上的画布没有已启用的图形射线检测器，因此%2无法点击</translation>
    </message>
    <message>
        <source>Add a GraphicRaycaster: a parent canvas&apos;s raycaster does not test nested canvases</source>
        <translation>请为它添加图形射线检测器：外层画布的检测器检测不到它的内部</translation>
    </message>
    <message>
        <source>%1 is back-facing, so it cannot be pressed</source>
        <translation>%1背对屏幕，因此无法点击</translation>
    </message>
    <message>
        <source>Mirror it with a negative scale instead of a 180° rotation</source>
        <translation>请用负缩放做镜像，而不是旋转 180°</translation>
    </message>
    <message>
        <source>%1 covers %2, and blocks all its presses</source>
        <translation>%1盖住了%2，抢走了全部点击</translation>
    </message>
    <message>
        <source>If it is only decorative, disable its Raycast Target</source>
        <translation>如果它只是装饰，请关闭它的射线检测目标</translation>
    </message>
    <message>
        <source>the hit area of %1 is %2 pixels, below the minimum of %3 per side</source>
        <translation>%1的点击区域为 %2 像素，边长不足 %3</translation>
    </message>
    <message>
        <source>Enlarge it, or set a negative Raycast Padding on its Graphic</source>
        <translation>请将它放大，或为它的图形设置负的射线检测内边距</translation>
    </message>
    <message>
        <source>%1 is a raycast target, but %2 would receive the same presses</source>
        <translation>%1是射线检测目标，但%2本就能接收同样的点击</translation>
    </message>
    <message>
        <source>%1 is a raycast target, but neither it nor any ancestor handles input</source>
        <translation>%1是射线检测目标，但它和它的上级都不处理输入</translation>
    </message>
    <message>
        <source>Disable its Raycast Target, so that raycasts skip it</source>
        <translation>请关闭它的射线检测目标，否则每次射线检测都要测试它</translation>
    </message>
    <message>
        <source>%1 has no raycast target, so it cannot be pressed</source>
        <translation>%1没有射线检测目标，因此无法点击</translation>
    </message>
    <message>
        <source>Enable Raycast Target on its Graphic or a child&apos;s, or disable Interactable</source>
        <translation>请开启它或其子节点图形的射线检测目标，或关闭“可交互”</translation>
    </message>
    <message>
        <source>Let %1 control its children&apos;s widths</source>
        <translation>让%1控制子对象的宽度</translation>
    </message>
    <message>
        <source>Let %1 control its children&apos;s heights</source>
        <translation>让%1控制子对象的高度</translation>
    </message>
    <message>
        <source>the %1 of %2</source>
        <translation>%2的%1</translation>
    </message>
    <message>
        <source>the offset of %1 in it</source>
        <translation>其中%1的偏移</translation>
    </message>
    <message>
        <source>%1 fits its %2 only after %3 has used the stored %4, so %5 is %6 after one pass and %7 after convergence</source>
        <translation>%3先用了存储的值 %4，%1之后才适配%2，因此%5在一次布局重建后为 %6，稳定后为 %7</translation>
    </message>
    <message>
        <source>Let %1 control its children&apos;s widths, and set their Horizontal Fit to Unconstrained</source>
        <translation>请让%1控制子对象的宽度，并停用它们自身的适配</translation>
    </message>
    <message>
        <source>Let %1 control its children&apos;s heights, and set their Vertical Fit to Unconstrained</source>
        <translation>请让%1控制子对象的高度，并停用它们自身的适配</translation>
    </message>
    <message>
        <source>%1 and %2 both set its %3</source>
        <translation>%1和%2都在设置它的%3</translation>
    </message>
    <message>
        <source>Move the fitter to a child, or add a LayoutElement that ignores layout</source>
        <translation>请将适配器移到子节点上，或添加一个忽略布局的布局元素</translation>
    </message>
    <message>
        <source>%1 and %2 both set its anchors and position</source>
        <translation>%1和%2都在设置它的锚点和位置</translation>
    </message>
    <message>
        <source>%1 and %2 both size it: the group sets its %3, and the fitter changes its %4 in the middle of the pass</source>
        <translation>%1和%2都在设置它的尺寸：布局组设置%3，而适配器在布局重建中途改变%4</translation>
    </message>
    <message>
        <source>Disable one of the two components</source>
        <translation>请关闭其中一个</translation>
    </message>
    <message>
        <source>%1 sets its %2 to %3, after %4 has set it to %5</source>
        <translation>%4将它的%2设为 %5 之后，%1又将其设为 %3</translation>
    </message>
    <message>
        <source>Let the group control the %1; use a LayoutElement to request a size</source>
        <translation>请把%1交给布局组；可用布局元素告诉布局组该给多少</translation>
    </message>
    <message>
        <source>%1 and %2 both set the %3 of %4</source>
        <translation>%1和%2都在设置%4的%3</translation>
    </message>
    <message>
        <source>Wrap it in an empty parent node, and let layout control the parent instead</source>
        <translation>请将它放进一个普通节点，让布局去排列那个节点</translation>
    </message>
    <message>
        <source>%1 has not converged after %2 layout iterations, because its size has a circular dependency</source>
        <translation>%1经过 %2 轮布局重建仍在变动，因为它的尺寸反过来影响了自身</translation>
    </message>
    <message>
        <source>Set a fixed width or height to break the circular dependency</source>
        <translation>请为它固定宽度或高度，使两者不再互相依赖</translation>
    </message>
    <message>
        <source>%1 with insets</source>
        <translation>%1（有安全区边距）</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，语言 %2</translation>
    </message>
    <message>
        <source>%1, in its source prefab</source>
        <translation>请到它的源预制体中修改：%1</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>这不是有效的 JSON</translation>
    </message>
    <message>
        <source>Check for a missing or extra comma, quote or bracket</source>
        <translation>请检查是否缺少或多出逗号、引号或括号</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>有数字过大</translation>
    </message>
    <message>
        <source>Use a smaller number</source>
        <translation>请使用较小的数字</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 is invalid</source>
        <translation>%1无效</translation>
    </message>
    <message>
        <source>Specify an object with any of the keys %1</source>
        <translation>请填写对象，可用的键有 %1</translation>
    </message>
    <message>
        <source>`%1` in %2</source>
        <translation>%2中的 `%1`</translation>
    </message>
    <message>
        <source>Specify an array</source>
        <translation>请填写列表</translation>
    </message>
    <message>
        <source>Specify a string</source>
        <translation>请填写带引号的文本</translation>
    </message>
    <message>
        <source>Specify a number from %1 to %2</source>
        <translation>请输入 %1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>Specify an array of %1 numbers</source>
        <translation>请填写含 %1 个数字的列表</translation>
    </message>
    <message>
        <source>the rule `%1`</source>
        <translation>规则 `%1`</translation>
    </message>
    <message>
        <source>Specify one of %1</source>
        <translation>请使用以下之一：%1</translation>
    </message>
    <message>
        <source>a screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>a screen&apos;s size</source>
        <translation>屏幕的 size</translation>
    </message>
    <message>
        <source>a screen&apos;s insets</source>
        <translation>屏幕的 insets</translation>
    </message>
    <message>
        <source>a screen&apos;s dpi</source>
        <translation>屏幕的 dpi</translation>
    </message>
    <message>
        <source>Specify an object that maps each rule to a level</source>
        <translation>请填写对象，为每条规则指定级别</translation>
    </message>
    <message>
        <source>the level `%1`</source>
        <translation>级别 `%1`</translation>
    </message>
    <message>
        <source>Specify off, note, warning or error</source>
        <translation>请填写 off、note、warning 或 error</translation>
    </message>
    <message>
        <source>an entry of ignore</source>
        <translation>ignore 的条目</translation>
    </message>
    <message>
        <source>the id `%1`</source>
        <translation>id `%1`</translation>
    </message>
    <message>
        <source>Specify an id that `easel inspect` lists</source>
        <translation>请填写 `easel inspect` 列出的 id</translation>
    </message>
    <message>
        <source>an entry of ignore with no id</source>
        <translation>没有 id 的 ignore 条目</translation>
    </message>
    <message>
        <source>Specify the node&apos;s `id`; `node` is only informational</source>
        <translation>请填写节点的 `id`；`node` 只是备注</translation>
    </message>
    <message>
        <source>an entry&apos;s file</source>
        <translation>条目的 file</translation>
    </message>
    <message>
        <source>the locale %1 was not found</source>
        <translation>没有语言 %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>%1 is entirely beyond the %2 edge of the screen</source>
        <translation>%1完全位于屏幕%2边缘之外</translation>
    </message>
    <message>
        <source>Anchor it to the edge that it belongs to, or deactivate it until it is needed</source>
        <translation>请将它锚定到所属的边缘，或在用到之前将其停用</translation>
    </message>
    <message>
        <source>%1 extends %2 pixels past the %3 edge of the screen</source>
        <translation>%1超出屏幕%3边缘 %2 像素</translation>
    </message>
    <message>
        <source>Anchor it to that edge, or set the CanvasScaler&apos;s Screen Match Mode to Expand</source>
        <translation>请将它锚定到该边缘，或将画布缩放器的屏幕匹配模式设为扩展</translation>
    </message>
    <message>
        <source>%1 extends %2 pixels outside the safe area on the %3</source>
        <translation>%1在%3侧超出安全区域 %2 像素</translation>
    </message>
    <message>
        <source>Parent it to a node with a SafeArea component, or move it inward</source>
        <translation>请将它放到带有安全区域组件的节点下，或向内移动</translation>
    </message>
    <message>
        <source>a quoted cell has no closing quote</source>
        <translation>有单元格的引号没有闭合</translation>
    </message>
    <message>
        <source>Add the closing quote</source>
        <translation>请补上右引号</translation>
    </message>
    <message>
        <source>the table has no locale column</source>
        <translation>表中没有任何语言</translation>
    </message>
    <message>
        <source>Add a heading row, such as Key,en,de</source>
        <translation>请以标题行开头，如 Key,en,zh</translation>
    </message>
    <message>
        <source>the point is off the screen</source>
        <translation>该点在屏幕之外</translation>
    </message>
    <message>
        <source>the canvas %1 is on another display or viewport</source>
        <translation>画布%1在另一个显示器或视口上</translation>
    </message>
    <message>
        <source>its %1 is disabled</source>
        <translation>它的%1已禁用</translation>
    </message>
    <message>
        <source>the Canvas on %1 is disabled</source>
        <translation>%1上的画布已禁用</translation>
    </message>
    <message>
        <source>its canvas %1 has no enabled GraphicRaycaster</source>
        <translation>它的画布%1没有已启用的图形射线检测器</translation>
    </message>
    <message>
        <source>it is not a raycast target</source>
        <translation>它不是射线检测目标</translation>
    </message>
    <message>
        <source>it is culled by the RectMask2D on %1</source>
        <translation>它被%1上的 2D 矩形遮罩剔除</translation>
    </message>
    <message>
        <source>its raycast padding excludes the point</source>
        <translation>该点在它的射线检测内边距之外</translation>
    </message>
    <message>
        <source>it is back-facing, and the raycaster ignores reversed graphics</source>
        <translation>它背对屏幕，而射线检测器忽略反转的图形</translation>
    </message>
    <message>
        <source>the pixel&apos;s alpha is below its alpha hit test threshold</source>
        <translation>该像素比它的 Alpha 阈值更透明</translation>
    </message>
    <message>
        <source>%1 does not block raycasts</source>
        <translation>%1不阻挡射线</translation>
    </message>
    <message>
        <source>%1 excludes the point</source>
        <translation>%1排除了该点</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>注册到 %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 注销</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>由 %1 引起</translation>
    </message>
    <message>
        <source>the screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the %1 on %2</source>
        <translation>%2上的%1</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no editable component %2. Available components: %3</source>
        <translation>“%1”没有 Easel 可编辑的 %2。它有：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a valid value for %2. %3</source>
        <translation>“%1”不是 %2 的有效值。%3</translation>
    </message>
    <message>
        <source>Specify an integer</source>
        <translation>请输入整数</translation>
    </message>
    <message>
        <source>Specify a finite number, with a period as the decimal separator</source>
        <translation>请输入有限的数字，小数点用“.”</translation>
    </message>
    <message>
        <source>Specify channels from 0 to 1, or #RRGGBB or #RRGGBBAA</source>
        <translation>请输入 0 到 1 的通道值，或 #RRGGBB、#RRGGBBAA</translation>
    </message>
    <message>
        <source>Specify quaternion components from -1 to 1, not degrees</source>
        <translation>请输入 -1 到 1 的四元数分量，而不是角度</translation>
    </message>
    <message>
        <source>Specify a number of at least %1</source>
        <translation>请输入不小于 %1 的数字</translation>
    </message>
    <message>
        <source>Specify true or false</source>
        <translation>请输入 true 或 false</translation>
    </message>
    <message>
        <source>Specify %1 from 0 to 1, or #RRGGBB or #RRGGBBAA</source>
        <translation>请输入 0 到 1 的 %1，或 #RRGGBB、#RRGGBBAA</translation>
    </message>
    <message>
        <source>Specify %1</source>
        <translation>请输入 %1</translation>
    </message>
    <message>
        <source>Specify one option per line, without brackets or quotes</source>
        <translation>请每行输入一个选项，不加括号或引号</translation>
    </message>
    <message>
        <source>Specify a node that has a %1</source>
        <translation>请指定带有 %1 的节点</translation>
    </message>
    <message>
        <source>there is no node &apos;%1&apos;. `easel inspect` lists the paths and ids</source>
        <translation>没有节点“%1”。`easel inspect` 可列出路径和 id</translation>
    </message>
    <message>
        <source>%1 nodes have the path &apos;%2&apos;. Specify one of %3</source>
        <translation>有 %1 个节点的路径是“%2”。请指定以下之一：%3</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;. Available fields: %3</source>
        <translation>%1 没有字段“%2”。它有：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a property. Use the format Component.name, such as RectTransform.pivot.x</source>
        <translation>“%1”不是属性。请写成“组件.名称”，如 RectTransform.pivot.x</translation>
    </message>
    <message>
        <source>%1 has no parts</source>
        <translation>%1 没有分量</translation>
    </message>
    <message>
        <source>the parts of %1 are %2</source>
        <translation>%1 的分量是 %2</translation>
    </message>
    <message>
        <source>%1 has no property &apos;%2&apos;. Available properties: %3</source>
        <translation>%1 没有属性“%2”。它有：%3</translation>
    </message>
    <message>
        <source>the value for %1 is not UTF-8 text. Check the terminal&apos;s encoding</source>
        <translation>%1 的值不是 UTF-8 文本。请检查终端的编码</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the font itself</source>
        <translation>这是 Git LFS 指针，不是字体本身</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the image itself</source>
        <translation>这是 Git LFS 指针，不是图像本身</translation>
    </message>
    <message>
        <source>Run `git lfs pull`</source>
        <translation>请运行 `git lfs pull`</translation>
    </message>
    <message>
        <source>the font is missing</source>
        <translation>字体已丢失</translation>
    </message>
    <message>
        <source>the image is missing</source>
        <translation>图像已丢失</translation>
    </message>
    <message>
        <source>Restore it, or choose another</source>
        <translation>请恢复它，或另选一个</translation>
    </message>
    <message>
        <source>cannot be read as a TrueType or OpenType font</source>
        <translation>无法作为 TrueType 或 OpenType 字体读取</translation>
    </message>
    <message>
        <source>Save it again in one of these formats</source>
        <translation>请用其中一种格式重新保存</translation>
    </message>
    <message>
        <source>the image&apos;s width or height exceeds the limit of 16,384 pixels</source>
        <translation>图像超过了每边 16,384 像素的上限</translation>
    </message>
    <message>
        <source>Scale it down</source>
        <translation>请将其缩小</translation>
    </message>
    <message>
        <source>%1: the image is corrupt, or has changed since it was opened.</source>
        <translation>%1：图像已损坏，或在打开后被修改过。</translation>
    </message>
    <message>
        <source>that node has been deleted</source>
        <translation>该节点已被删除</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a placeholder for a missing prefab and cannot be edited</source>
        <translation>“%1”是丢失的预制体的占位节点，无法编辑</translation>
    </message>
    <message>
        <source>a child that is added to a prefab instance must come after the inherited children</source>
        <translation>添加到预制体实例的子节点只能排在实例原有的子节点之后</translation>
    </message>
    <message>
        <source>%1 requires a finite value of the property&apos;s type</source>
        <translation>%1 需要类型相符的有限值</translation>
    </message>
    <message>
        <source>%1 cannot reference a node that has been deleted</source>
        <translation>%1 不能引用已删除的节点</translation>
    </message>
    <message>
        <source>that component has been removed</source>
        <translation>该组件已被移除</translation>
    </message>
    <message>
        <source>%1: %2. %3.</source>
        <translation>%1：%2。%3。</translation>
    </message>
    <message>
        <source>another program has changed the file since it was opened</source>
        <translation>文件打开后被其他程序修改过</translation>
    </message>
    <message>
        <source>Reopen it, or save under another name</source>
        <translation>请重新打开，或另存为其他名称</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>无法写入（%1）</translation>
    </message>
    <message>
        <source>Check that its directory exists, is writable and has free space; the existing file is unchanged</source>
        <translation>请确认文件夹存在、可写且有剩余空间；原文件未被改动</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>Check the path and its permissions</source>
        <translation>请检查路径及其权限</translation>
    </message>
    <message>
        <source>is larger than the limit of 1 GiB</source>
        <translation>超过了 1 GiB 的上限</translation>
    </message>
    <message>
        <source>Split it into smaller files</source>
        <translation>请拆分为较小的文件</translation>
    </message>
    <message>
        <source>could not be read completely</source>
        <translation>未能完整读取</translation>
    </message>
    <message>
        <source>Retry when no other program is writing it</source>
        <translation>请等其他程序写完后再试</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>is read-only</source>
        <translation>文件是只读的</translation>
    </message>
    <message>
        <source>Check it out or make it writable, or save under another name</source>
        <translation>请将其签出或设为可写，或另存为其他名称</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the file itself</source>
        <translation>这是 Git LFS 指针，不是文件本身</translation>
    </message>
    <message>
        <source>the file contains an unresolved merge conflict</source>
        <translation>文件中有未解决的合并冲突</translation>
    </message>
    <message>
        <source>Resolve the conflict, then reopen the file</source>
        <translation>请解决冲突后重新打开</translation>
    </message>
    <message>
        <source>the document would have more nodes than the limit of 2,000,000</source>
        <translation>文档的节点数将超过 2,000,000 的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since this was copied. Copy it again</source>
        <translation>复制之后“%1”已被修改。请重新复制</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the root of a prefab instance</source>
        <translation>“%1”不是预制体实例的根节点</translation>
    </message>
    <message>
        <source>the prefab of &apos;%1&apos; is missing. Restore it first</source>
        <translation>“%1”的预制体已丢失。请先恢复它</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a placeholder for a missing prefab. Restore that prefab first</source>
        <translation>“%1”是丢失的预制体的占位节点。请先恢复该预制体</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be unpacked from its prefab: %2</source>
        <translation>“%1”无法脱离它的预制体：%2</translation>
    </message>
    <message>
        <source>%1 cannot be instantiated here, because the prefab would contain itself</source>
        <translation>%1 不能放在这里，否则预制体会包含自身</translation>
    </message>
    <message>
        <source>%1 cannot be instantiated, because a prefab needs exactly one root</source>
        <translation>无法放置 %1，因为预制体必须恰好有一个根节点</translation>
    </message>
    <message>
        <source>%1 is not inherited from a prefab</source>
        <translation>%1并非来自预制体</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be saved in a prefab without changing its structure</source>
        <translation>无法在不改变结构的情况下将“%1”保存到预制体中</translation>
    </message>
    <message>
        <source>%1 has no override that can be applied to its prefab</source>
        <translation>%1没有可存入预制体的覆盖</translation>
    </message>
    <message>
        <source>the overrides of &apos;%1&apos; cannot be applied: %2</source>
        <translation>无法应用“%1”的覆盖：%2</translation>
    </message>
    <message>
        <source>the file already exists, and other files may use it</source>
        <translation>文件已存在，其他文件可能正在使用它</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>请换一个名称</translation>
    </message>
    <message>
        <source>a part of a prefab instance cannot become a prefab. Unpack the instance, or open its prefab</source>
        <translation>预制体实例的一部分不能成为预制体。请解压缩该实例，或打开它的预制体</translation>
    </message>
    <message>
        <source>%1 Its instances are left empty.</source>
        <translation>%1它的实例将留空。</translation>
    </message>
    <message>
        <source>Remove that instance</source>
        <translation>请移除该实例</translation>
    </message>
    <message>
        <source>the prefab %1 contains itself</source>
        <translation>预制体 %1 包含了自身</translation>
    </message>
    <message>
        <source>prefabs are nested deeper than the limit of 100 levels</source>
        <translation>预制体的嵌套超过了 100 层的上限</translation>
    </message>
    <message>
        <source>with its prefabs expanded, the document has more nodes than the limit of 2,000,000</source>
        <translation>展开预制体后，文档的节点数超过了 2,000,000 的上限</translation>
    </message>
    <message>
        <source>the document and its prefabs together have more nodes than the limit of 8,000,000</source>
        <translation>文档及其预制体的节点总数超过了 8,000,000 的上限</translation>
    </message>
    <message>
        <source>Split it into smaller screens</source>
        <translation>请拆分为较小的界面</translation>
    </message>
    <message>
        <source>a prefab needs exactly one root</source>
        <translation>预制体必须恰好有一个根节点</translation>
    </message>
    <message>
        <source>Move its nodes under a single root</source>
        <translation>请把它的节点放到同一个根节点下</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no RectTransform, which %2 needs</source>
        <translation>“%1”没有%2所需的矩形变换</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2, and a node can have only one %3</source>
        <translation>“%1”已有%2，而一个节点只能有一个%3</translation>
    </message>
    <message>
        <source>%1 cannot be removed, because %2 needs it</source>
        <translation>无法移除%1，因为%2依赖它</translation>
    </message>
    <message>
        <source>the components of a prefab instance keep their order, and those that are added come after them</source>
        <translation>预制体实例的组件顺序不能改变，新增的组件排在它们之后</translation>
    </message>
    <message>
        <source>%1 has no editable field &apos;%2&apos;</source>
        <translation>%1 没有普通字段“%2”</translation>
    </message>
    <message>
        <source>a [SerializeReference] field of an instance can be changed only in its prefab</source>
        <translation>实例的 [SerializeReference] 字段只能在其预制体中修改</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>New Text</source>
        <translation>新文本</translation>
    </message>
    <message>
        <source>Scrollbar</source>
        <translation>滚动条</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Checkmark</source>
        <translation>勾选标记</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑动条</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Handle Area</source>
        <translation>滑块区域</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Sliding Area</source>
        <translation>滑动区域</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Scroll View</source>
        <translation>滚动视图</translation>
    </message>
    <message>
        <source>Dropdown</source>
        <translation>下拉框</translation>
    </message>
    <message>
        <source>Option A</source>
        <translation>选项 A</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>列表项</translation>
    </message>
    <message>
        <source>Option B</source>
        <translation>选项 B</translation>
    </message>
    <message>
        <source>Option C</source>
        <translation>选项 C</translation>
    </message>
    <message>
        <source>Input Field</source>
        <translation>输入框</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>占位文本</translation>
    </message>
    <message>
        <source>Enter text…</source>
        <translation>请输入文本…</translation>
    </message>
    <message>
        <source>the file type is not supported</source>
        <translation>Easel 不能打开这类文件</translation>
    </message>
    <message>
        <source>the project directory does not exist</source>
        <translation>项目文件夹不存在</translation>
    </message>
    <message>
        <source>Specify the directory that contains Assets</source>
        <translation>请指定包含 Assets 的文件夹</translation>
    </message>
    <message>
        <source>a %1 file cannot be saved in another format</source>
        <translation>%1 文件不能保存为其他格式</translation>
    </message>
    <message>
        <source>Specify a file name that ends in %1</source>
        <translation>请使用以 %1 结尾的名称</translation>
    </message>
    <message>
        <source>the document uses this prefab, which would then contain itself</source>
        <translation>文档正在使用此预制体，保存后它将包含自身</translation>
    </message>
    <message>
        <source>the file extension is not a supported export format for this document</source>
        <translation>文档不能导出为这种格式</translation>
    </message>
    <message>
        <source>cannot be written (its directory does not exist)</source>
        <translation>无法写入（所在目录不存在）</translation>
    </message>
    <message>
        <source>Create the directory first</source>
        <translation>请先创建该目录</translation>
    </message>
    <message>
        <source>the document uses this prefab, which the export would replace</source>
        <translation>文档正在使用此预制体，而导出会替换它</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Easel runtime pack</source>
        <translation>Easel 运行时资源包</translation>
    </message>
    <message>
        <source>Unity prefab</source>
        <translation>Unity 预制体</translation>
    </message>
    <message>
        <source>Easel document</source>
        <translation>Easel 文档</translation>
    </message>
    <message>
        <source>The script calls in the events of the %1 component</source>
        <translation>它的%1对脚本的调用</translation>
    </message>
    <message>
        <source>The node is no longer linked to the prefab %1</source>
        <translation>它不再跟随预制体 %1</translation>
    </message>
    <message>
        <source>the image could not be encoded: %1</source>
        <translation>图片编码失败：%1</translation>
    </message>
    <message>
        <source>The script %1 is not exported; the %2 that it extends is.</source>
        <translation>脚本 %1 不会导出；它所继承的%2会导出。</translation>
    </message>
    <message>
        <source>The script %1 is not exported.</source>
        <translation>脚本 %1 不会导出。</translation>
    </message>
    <message>
        <source>The node contains no UI.</source>
        <translation>它不包含 UI。</translation>
    </message>
    <message>
        <source>The part of the text that does not fit is not exported.</source>
        <translation>文本中放不下的部分不会导出。</translation>
    </message>
    <message>
        <source>The font size is the one that fits at the export size.</source>
        <translation>字号固定为导出尺寸下恰好放得下的大小。</translation>
    </message>
    <message>
        <source>The gradient is replaced by its average color.</source>
        <translation>渐变会变为它的平均色。</translation>
    </message>
    <message>
        <source>The project blends in linear color space; the export blends translucent colors in gamma space.</source>
        <translation>项目在线性色彩空间中混合；导出结果在伽马空间中混合半透明颜色。</translation>
    </message>
    <message>
        <source>The canvas targets another display, so it is hidden.</source>
        <translation>它属于另一个显示器，因此被隐藏。</translation>
    </message>
    <message>
        <source>The node is not part of a canvas. Canvases among its descendants are exported.</source>
        <translation>它不属于任何画布。它下面的画布仍会导出。</translation>
    </message>
    <message>
        <source>The canvas is drawn in hierarchy order and clipped by ancestor masks. Its sorting order is not preserved.</source>
        <translation>它按层级顺序绘制，并受上级遮罩限制：排序次序不会保留。</translation>
    </message>
    <message>
        <source>The mask&apos;s softness is ignored, so its edge is hard.</source>
        <translation>遮罩的边缘是硬边，没有柔化。</translation>
    </message>
    <message>
        <source>The Sprite Swap or Animation transition is not exported.</source>
        <translation>它的精灵切换或动画不会导出。</translation>
    </message>
    <message>
        <source>The node covers the entire screen, not the device&apos;s safe area.</source>
        <translation>它覆盖整个屏幕，而不是设备的安全区域。</translation>
    </message>
    <message>
        <source>The node is rotated or translated out of its parent&apos;s plane, and is projected onto that plane.</source>
        <translation>它旋转或移动到了父节点的平面之外，现被压平到该平面上。</translation>
    </message>
    <message>
        <source>The node&apos;s negative size is clamped to zero.</source>
        <translation>它的负尺寸会变为零。</translation>
    </message>
    <message>
        <source>The Graphic is masked although Maskable is disabled.</source>
        <translation>它虽然不可遮罩，仍会被遮罩。</translation>
    </message>
    <message>
        <source>The material %1 is not exported.</source>
        <translation>材质 %1 不会导出。</translation>
    </message>
    <message>
        <source>The raycast padding is not exported.</source>
        <translation>射线检测内边距不会导出。</translation>
    </message>
    <message>
        <source>%1 is missing, so a placeholder is exported.</source>
        <translation>%1 已丢失，因此导出的是替代内容。</translation>
    </message>
    <message>
        <source>Baked for %1: %2.</source>
        <translation>按 %1 固定：%2。</translation>
    </message>
    <message>
        <source>the node&apos;s visibility</source>
        <translation>它是否显示</translation>
    </message>
    <message>
        <source>the positions of the layout group&apos;s members</source>
        <translation>其布局组各成员的位置</translation>
    </message>
    <message>
        <source>the rectangle that a fitter or a control assigns to the node</source>
        <translation>适配器或控件为它设置的矩形</translation>
    </message>
    <message>
        <source>The ScrollRect does not scroll, because it has no mask or a layout group positions its content.</source>
        <translation>它不会滚动，因为它没有遮罩，或它的内容由布局组排列。</translation>
    </message>
    <message>
        <source>The ScrollRect cannot scroll back past its current position.</source>
        <translation>它不能向回滚动到当前位置之前。</translation>
    </message>
    <message>
        <source>the sizes of the layout group&apos;s members. The BoxContainer distributes space differently at other sizes</source>
        <translation>其成员的尺寸。空间变化时 BoxContainer 会按自己的方式分配</translation>
    </message>
    <message>
        <source>the column count and position of the GridContainer</source>
        <translation>其 GridContainer 的列数和位置</translation>
    </message>
    <message>
        <source>the anchors of the layout group&apos;s members, because no container reproduces their rectangles</source>
        <translation>其成员的锚点，因为没有容器能得到与该布局组相同的矩形</translation>
    </message>
    <message>
        <source>the scale of this world-space canvas, which is displayed facing the camera</source>
        <translation>此世界空间画布的缩放，它以正面显示</translation>
    </message>
    <message>
        <source>the canvas scale. In Godot, the project&apos;s stretch mode controls scaling</source>
        <translation>画布的缩放。Godot 的缩放由项目的拉伸模式决定</translation>
    </message>
    <message>
        <source>the pivot for rotation and scale</source>
        <translation>它的旋转和缩放中心</translation>
    </message>
    <message>
        <source>The node inherits the alpha of its parent CanvasGroups.</source>
        <translation>它会随上级的画布组一起淡出。</translation>
    </message>
    <message>
        <source>The node clips to its entire rectangle, not to the mask&apos;s shape.</source>
        <translation>它按整个矩形裁剪，而不是按遮罩的形状。</translation>
    </message>
    <message>
        <source>The scrollbar is exported as a static image.</source>
        <translation>滚动条只是图片，不会移动。</translation>
    </message>
    <message>
        <source>The dropdown is exported as a button, without its options.</source>
        <translation>下拉框变为按钮，选项不会导出。</translation>
    </message>
    <message>
        <source>Godot sliders do not support this direction, so the fill and handle do not move.</source>
        <translation>Godot 的滑动条不支持这个方向，因此各部件保持不动。</translation>
    </message>
    <message>
        <source>the content&apos;s position along the scroll axis</source>
        <translation>它在滚动方向上的位置</translation>
    </message>
    <message>
        <source>The slider&apos;s Filled image does not follow the handle.</source>
        <translation>它的填充图像不跟随滑块。</translation>
    </message>
    <message>
        <source>The image&apos;s Shadow or Outline is not exported.</source>
        <translation>图片的阴影或描边不会导出。</translation>
    </message>
    <message>
        <source>The image uses linear filtering until Filter is disabled in Godot&apos;s import settings.</source>
        <translation>在 Godot 的导入设置中关闭 Filter 之前，它的图片会被平滑处理。</translation>
    </message>
    <message>
        <source>The image preserves its aspect ratio around the center, not the pivot.</source>
        <translation>图片围绕中心而不是轴心保持宽高比。</translation>
    </message>
    <message>
        <source>The UV Rect extends outside the texture, so the entire texture is displayed.</source>
        <translation>它的 UV 矩形超出了纹理，因此显示整张纹理。</translation>
    </message>
    <message>
        <source>Tiling starts at the top left, not the bottom left.</source>
        <translation>它从左上角开始平铺，而不是从左下角。</translation>
    </message>
    <message>
        <source>The Filled image is stretched to the rectangle.</source>
        <translation>填充图片会被拉伸到整个矩形。</translation>
    </message>
    <message>
        <source>The rich text is exported with a single style.</source>
        <translation>它的富文本通篇只用一种样式。</translation>
    </message>
    <message>
        <source>The font is rendered without synthetic bold, italic, underline, strikethrough or extra spacing.</source>
        <translation>字体按文件原样显示，不附加粗体、斜体、线条或间距。</translation>
    </message>
    <message>
        <source>The input field is exported as a single-line LineEdit without validation. Its placeholder uses the text&apos;s style.</source>
        <translation>它变为 LineEdit：单行、无校验，占位文本使用正文的样式。</translation>
    </message>
    <message>
        <source>The input is not validated.</source>
        <translation>输入的内容不会被校验。</translation>
    </message>
    <message>
        <source>The scrollbar cannot be dragged.</source>
        <translation>滚动条不能拖动。</translation>
    </message>
    <message>
        <source>The dropdown opens the browser&apos;s native list.</source>
        <translation>它会打开浏览器自带的列表。</translation>
    </message>
    <message>
        <source>the size requests of the members. The layout group itself remains responsive</source>
        <translation>其成员请求的尺寸。布局组本身仍会自适应</translation>
    </message>
    <message>
        <source>the alignment of cells that overflow. The grid itself remains responsive</source>
        <translation>溢出的单元格的对齐方式。网格本身仍会自适应</translation>
    </message>
    <message>
        <source>The world-space canvas is displayed facing the camera and scaled to fit the window.</source>
        <translation>世界空间画布以正面显示，并适应窗口。</translation>
    </message>
    <message>
        <source>the canvas size</source>
        <translation>它的尺寸</translation>
    </message>
    <message>
        <source>The scale is computed from Fallback Screen DPI, not from the display&apos;s DPI.</source>
        <translation>缩放按备用屏幕 DPI 计算，与显示器无关。</translation>
    </message>
    <message>
        <source>The Shadow or Outline is exported as a CSS drop shadow.</source>
        <translation>它的阴影或描边改用浏览器的投影。</translation>
    </message>
    <message>
        <source>Tiling starts at the center, not the bottom left.</source>
        <translation>它从中间开始平铺，而不是从左下角。</translation>
    </message>
    <message>
        <source>The UV Rect extends outside the texture, which is repeated and never mirrored.</source>
        <translation>它的 UV 矩形超出了纹理，纹理只会重复，不会镜像。</translation>
    </message>
    <message>
        <source>A Mask that uses text as its graphic is not exported.</source>
        <translation>文字形状的遮罩不会导出。</translation>
    </message>
    <message>
        <source>The line breaks are fixed at their positions for the export size.</source>
        <translation>换行位置固定为导出尺寸下的位置。</translation>
    </message>
    <message>
        <source>an integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a list of {&quot;text&quot;: ..., &quot;sprite&quot;: ...}, where the sprite is optional</source>
        <translation>{&quot;text&quot;: ..., &quot;sprite&quot;: ...} 的列表，其中 sprite 可省略</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>`%1` should be %2, not %3</source>
        <translation>`%1` 应为%2，而不是 %3</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a nonzero integer in quotes</source>
        <translation>带引号的非 0 整数</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a %1 under `images` must contain four numbers</source>
        <translation>`images` 下的 %1 需要四个数字</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must appear under `images` exactly once, and its value must be an object</source>
        <translation>“%1”应在 `images` 下出现一次，其值为设置对象</translation>
    </message>
    <message>
        <source>the image has no sprite named &apos;%1&apos;</source>
        <translation>其中没有精灵“%1”</translation>
    </message>
    <message>
        <source>Add the sprite under `images` in the document</source>
        <translation>请在文档的 `images` 下列出它</translation>
    </message>
    <message>
        <source>materials can be used only in Unity files</source>
        <translation>材质只能用于 Unity 文件</translation>
    </message>
    <message>
        <source>For text, use an Outline or a Shadow</source>
        <translation>对于文本，请使用描边或阴影</translation>
    </message>
    <message>
        <source>the entry for &apos;%1&apos; under `images` is invalid (%2)</source>
        <translation>`images` 下“%1”的条目有误（%2）</translation>
    </message>
    <message>
        <source>%1 can be used only in Unity files, and was omitted.</source>
        <translation>%1 只能用于 Unity 文件，已被略去。</translation>
    </message>
    <message>
        <source>the border of a built-in sprite cannot be changed</source>
        <translation>内置精灵的边框不能修改</translation>
    </message>
    <message>
        <source>The text is exported with kerning enabled</source>
        <translation>它的文本会应用字距调整</translation>
    </message>
    <message>
        <source>%1, which is missing</source>
        <translation>%1（已丢失）</translation>
    </message>
    <message>
        <source>%1, a material</source>
        <translation>%1（材质）</translation>
    </message>
    <message>
        <source>The text uses the metrics of the font file, not the tables of %1</source>
        <translation>它的文本按字体文件度量，而不是按 %1 中的表</translation>
    </message>
    <message>
        <source>%1 has no file that a document can reference</source>
        <translation>%1 不在任何文档可以引用的文件中</translation>
    </message>
    <message>
        <source>Export the original source document instead</source>
        <translation>请导出生成它的原始文档</translation>
    </message>
    <message>
        <source>a list of objects that each specify a component</source>
        <translation>对象列表，每个对象指明一个组件</translation>
    </message>
    <message>
        <source>an override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>an object, in which `removed` is true or false</source>
        <translation>对象，其中 `removed` 为 true 或 false</translation>
    </message>
    <message>
        <source>a path in quotes</source>
        <translation>带引号的路径</translation>
    </message>
    <message>
        <source>two objects have the id %1</source>
        <translation>有两个对象的 id 都是 %1</translation>
    </message>
    <message>
        <source>the parent is in the instance %1, which is not in the file</source>
        <translation>父节点位于实例 %1 中，但文件里没有该实例</translation>
    </message>
    <message>
        <source>the parent is node %1, which is not in the file</source>
        <translation>父节点是节点 %1，但文件里没有该节点</translation>
    </message>
    <message>
        <source>a reference targets a node in the instance %1, which is not in the file</source>
        <translation>有引用指向实例 %1 内部，但文件里没有该实例</translation>
    </message>
    <message>
        <source>a reference targets node %1, which is not in the file</source>
        <translation>有引用指向节点 %1，但文件里没有该节点</translation>
    </message>
    <message>
        <source>in node %1, %2</source>
        <translation>在节点 %1 中，%2</translation>
    </message>
    <message>
        <source>Correct it in a text editor</source>
        <translation>请在文本编辑器中更正</translation>
    </message>
    <message>
        <source>this is not an Easel document, which must contain &quot;format&quot;: &quot;easel&quot;</source>
        <translation>这不是 Easel 文档，Easel 文档含有 &quot;format&quot;: &quot;easel&quot;</translation>
    </message>
    <message>
        <source>Check that it is the right file</source>
        <translation>请确认文件是否正确</translation>
    </message>
    <message>
        <source>the document has no format version</source>
        <translation>文档没有格式版本</translation>
    </message>
    <message>
        <source>Add &quot;version&quot;: 1</source>
        <translation>请添加 &quot;version&quot;: 1</translation>
    </message>
    <message>
        <source>the document has format version %1, but this version of Easel supports at most version %2</source>
        <translation>文档的格式版本是 %1，而此 Easel 最高只能读取 %2</translation>
    </message>
    <message>
        <source>Update Easel</source>
        <translation>请更新 Easel</translation>
    </message>
    <message>
        <source>a list of integers</source>
        <translation>整数列表</translation>
    </message>
    <message>
        <source>a list of objects</source>
        <translation>对象列表</translation>
    </message>
    <message>
        <source>a node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>a RectTransform</source>
        <translation>矩形变换</translation>
    </message>
    <message>
        <source>`%1` is not a property of %2; it is preserved and has no effect.</source>
        <translation>`%1` 不是%2的属性；它会被保留，但不起作用。</translation>
    </message>
    <message>
        <source>the name of a component</source>
        <translation>组件的名称</translation>
    </message>
    <message>
        <source>The component type %1 is unknown; it is preserved and has no effect.</source>
        <translation>Easel 没有组件 %1；它会被保留，但不起作用。</translation>
    </message>
    <message>
        <source>node %1 references %2, which does not exist in that instance.</source>
        <translation>节点 %1 引用了 %2，但该实例中没有它。</translation>
    </message>
    <message>
        <source>%1 is not a string, so it requires a JSON value such as 12 or true</source>
        <translation>%1 不是文本，因此需要 JSON 值，如 12 或 true</translation>
    </message>
    <message>
        <source>an Easel document can use only another Easel document as a prefab</source>
        <translation>Easel 文档只能把另一个 Easel 文档用作预制体</translation>
    </message>
    <message>
        <source>a pack is read-only. Edit the document that it was exported from</source>
        <translation>资源包不能修改。请编辑导出它的文档</translation>
    </message>
    <message>
        <source>this is not an Easel pack</source>
        <translation>这不是 Easel 资源包</translation>
    </message>
    <message>
        <source>This version of Easel does not support the pack&apos;s %1, and skips it.</source>
        <translation>此 Easel 不认识资源包中的 %1，已跳过。</translation>
    </message>
    <message>
        <source>Export the pack again with this version of Easel</source>
        <translation>请用此 Easel 重新导出</translation>
    </message>
    <message>
        <source>%1 is missing, so its placeholder is packed</source>
        <translation>%1 已丢失，因此打包的是占位图</translation>
    </message>
    <message>
        <source>the pack would be larger than the limit of 1 GiB</source>
        <translation>资源包将超过 1 GiB 的上限</translation>
    </message>
    <message>
        <source>Split the screen, or scale its images down</source>
        <translation>请拆分界面，或缩小其中的图像</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>The project has no %1 with GUID %2 (fileID %3); a placeholder is shown.</source>
        <translation>项目中没有 GUID 为 %2（fileID %3）的%1，现以占位内容显示。</translation>
    </message>
    <message>
        <source>the file is missing, so a placeholder is shown</source>
        <translation>文件已丢失，现以占位内容显示</translation>
    </message>
    <message>
        <source>Restore it in the directory of its .meta file</source>
        <translation>请将它恢复到其 .meta 旁边</translation>
    </message>
    <message>
        <source>it has no sprite with fileID %1</source>
        <translation>其中没有 fileID 为 %1 的精灵</translation>
    </message>
    <message>
        <source>Choose the sprite again</source>
        <translation>请重新选择精灵</translation>
    </message>
    <message>
        <source>%1: its source font is not in the project, so Liberation Sans is drawn with its metrics.</source>
        <translation>%1：它的源字体不在项目中，因此按它的度量绘制 Liberation Sans。</translation>
    </message>
    <message>
        <source>it has no material with fileID %1</source>
        <translation>其中没有 fileID 为 %1 的材质</translation>
    </message>
    <message>
        <source>Choose the material again</source>
        <translation>请重新选择材质</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an asset of the project in %2. Specify the project-relative path of a file that Unity has imported</source>
        <translation>“%1”不是项目 %2 的资源。请给出 Unity 已导入的文件相对于该目录的路径</translation>
    </message>
    <message>
        <source>there is no sprite &apos;%1&apos;. Specify one of %2</source>
        <translation>没有精灵“%1”。请指定以下之一：%2</translation>
    </message>
    <message>
        <source>It has the default font instead of %1: TextMeshPro takes a font asset, and Text a font file</source>
        <translation>它使用默认字体而非 %1：TextMeshPro 需要字体资源，文本组件需要字体文件</translation>
    </message>
    <message>
        <source>%1 keeps the border and scale of the project&apos;s import settings</source>
        <translation>%1 保留项目为它设置的边框和缩放</translation>
    </message>
    <message>
        <source>%1, which is not in the project</source>
        <translation>%1（不在项目中）</translation>
    </message>
    <message>
        <source>%1 has been changed and is not overwritten. Its sprite settings for %2 differ from the document&apos;s</source>
        <translation>%1 已被修改，将保持原样。它对 %2 的切分或九宫格设置与文档不同</translation>
    </message>
    <message>
        <source>The project&apos;s color space, or the layout rules of its Unity version, differ from the document&apos;s</source>
        <translation>项目的色彩空间或 Unity 版本的布局规则与文档不同</translation>
    </message>
    <message>
        <source>A prefab has one root, so the roots are put under a new one</source>
        <translation>预制体只能有一个根节点，因此各根节点被放到了一个新的根节点下</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>这不是有效的 YAML：%1</translation>
    </message>
    <message>
        <source>Restore it from version control</source>
        <translation>请从版本控制中恢复</translation>
    </message>
    <message>
        <source>it has no border to change</source>
        <translation>它没有可修改的边框</translation>
    </message>
    <message>
        <source>Import the image as a sprite in Unity</source>
        <translation>请在 Unity 中将该图像导入为精灵</translation>
    </message>
    <message>
        <source>%1 Its settings are not used.</source>
        <translation>%1其中的设置不会被使用。</translation>
    </message>
    <message>
        <source>Fix the error in Unity, or restore the file from version control</source>
        <translation>请在 Unity 中修复，或从版本控制中恢复该文件</translation>
    </message>
    <message>
        <source>%1 references the object %2, but the file ends on line %3 without it</source>
        <translation>%1 引用了对象 %2，但文件到第 %3 行就结束了，其中没有该对象</translation>
    </message>
    <message>
        <source>%1: the project has no prefab with GUID %2; its instances are left empty.</source>
        <translation>%1：项目中没有 GUID 为 %2 的预制体，它的实例将留空。</translation>
    </message>
    <message>
        <source>the prefab has no GameObject</source>
        <translation>预制体中没有 GameObject</translation>
    </message>
    <message>
        <source>this is not a TextMeshPro font asset</source>
        <translation>这不是 TextMeshPro 字体资源</translation>
    </message>
    <message>
        <source>Choose a font asset</source>
        <translation>请选择字体资源</translation>
    </message>
    <message>
        <source>a prefab has one root</source>
        <translation>预制体只能有一个根节点</translation>
    </message>
    <message>
        <source>it is part of a prefab instance, and this file was saved by a Unity version before 2022.2, which cannot remove an instance&apos;s child. Make it inactive, or unpack the instance</source>
        <translation>它属于预制体实例，而保存此文件的 Unity 早于 2022.2，不支持删除实例的子节点。请将其停用，或解压缩该实例</translation>
    </message>
    <message>
        <source>this file was saved before Unity 2018.3, which introduced nested prefabs. Save it once in a later Unity version</source>
        <translation>此文件由早于 2018.3 的 Unity 保存，那时预制体不能嵌套。请用较新的 Unity 保存一次</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an asset of this project</source>
        <translation>“%1”不是此项目的资源</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the %2. TextMeshPro takes a font asset (.asset), and Text a font file</source>
        <translation>“%1”不能用作 %2。TextMeshPro 需要字体资源（.asset），文本组件需要字体文件</translation>
    </message>
    <message>
        <source>a Unity file can use only a .prefab as a prefab</source>
        <translation>Unity 文件只能把 .prefab 用作预制体</translation>
    </message>
    <message>
        <source>Specify a file name that ends in .prefab</source>
        <translation>请使用以 .prefab 结尾的名称</translation>
    </message>
    <message>
        <source>this is not an asset of the project in %1</source>
        <translation>这不是项目 %1 的资源</translation>
    </message>
    <message>
        <source>Keep it under Assets, with its .meta</source>
        <translation>请将它连同 .meta 放在 Assets 下</translation>
    </message>
    <message>
        <source>it contains the GUID of another asset</source>
        <translation>其中是另一个资源的 GUID</translation>
    </message>
    <message>
        <source>Delete it, or choose another name</source>
        <translation>请删除它，或换一个名称</translation>
    </message>
    <message>
        <source>the saved file would not open again, because it would be empty or end in an incomplete object</source>
        <translation>保存后将无法再打开，因为文件会以不完整的对象结尾，或没有任何对象</translation>
    </message>
    <message>
        <source>Undo the last deletion</source>
        <translation>请撤销上一次删除</translation>
    </message>
    <message>
        <source>the prefab has no .meta, so its instance cannot be saved</source>
        <translation>预制体没有 .meta，因此无法保存它的实例</translation>
    </message>
    <message>
        <source>Restore the .meta</source>
        <translation>请恢复 .meta</translation>
    </message>
    <message>
        <source>%1 is part of a prefab instance, so it can only be moved in that prefab</source>
        <translation>%1 属于预制体实例，只能在该预制体中移动</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself</source>
        <translation>%1 不能移到自身之下</translation>
    </message>
    <message>
        <source>nodes cannot be nested deeper than 1,000 levels</source>
        <translation>节点的嵌套不能超过 1,000 层</translation>
    </message>
    <message>
        <source>%1, and %2 must remain a descendant of it</source>
        <translation>%1，%2 必须留在它下面</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot contain UI</source>
        <translation>“%1”不能容纳 UI</translation>
    </message>
    <message>
        <source>it is a placeholder for a missing prefab</source>
        <translation>它是丢失的预制体的占位节点</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be deleted: %2</source>
        <translation>无法删除“%1”：%2</translation>
    </message>
    <message>
        <source>the document has more nodes than the limit of 2,000,000</source>
        <translation>文档的节点数超过了 2,000,000 的上限</translation>
    </message>
    <message>
        <source>nodes are nested deeper than the limit of 1,000 levels</source>
        <translation>节点的嵌套超过了 1,000 层的上限</translation>
    </message>
    <message>
        <source>the parents of &apos;%1&apos; form a cycle</source>
        <translation>“%1”的父节点形成了循环</translation>
    </message>
    <message>
        <source>The node exceeds the nesting limit of browsers, so it and its descendants may be positioned incorrectly.</source>
        <translation>它的层级超过了浏览器的嵌套深度，因此它和它的子节点可能错位。</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of 64 levels</source>
        <translation>值的嵌套超过了 64 层的上限</translation>
    </message>
    <message>
        <source>Reduce the nesting depth</source>
        <translation>请减少嵌套</translation>
    </message>
    <message>
        <source>The file may be truncated or contain a syntax error. Fix that line, or restore the file from version control</source>
        <translation>文件可能不完整或有笔误：请修正该行，或从版本控制中恢复</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>%1 should be a number, not &apos;%2&apos;</source>
        <translation>%1 应为数字，而不是“%2”</translation>
    </message>
    <message>
        <source>%1: %2 is %3, so its default is shown.</source>
        <translation>%1：%2 为 %3，因此显示它的默认值。</translation>
    </message>
    <message>
        <source>%1 should be a mapping, not &apos;%2&apos;</source>
        <translation>%1 应为映射，而不是“%2”</translation>
    </message>
    <message>
        <source>the file ends in the middle of a %1, before its %2</source>
        <translation>文件在 %1 的中途结束，缺少它的 %2</translation>
    </message>
    <message>
        <source>the serialized layout of %1 is known only to Unity</source>
        <translation>只有 Unity 才能确定 %1 的存储方式</translation>
    </message>
    <message>
        <source>the id %1 was already used on line %2</source>
        <translation>id %1 已在第 %2 行使用过</translation>
    </message>
    <message>
        <source>the file ends before its first object</source>
        <translation>文件在第一个对象之前就结束了</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>Save it as UTF-8</source>
        <translation>请保存为 UTF-8</translation>
    </message>
    <message>
        <source>this is not a text prefab or scene; it appears to use Unity&apos;s binary serialization</source>
        <translation>这不是文本格式的预制体或场景，看起来是 Unity 的二进制序列化</translation>
    </message>
    <message>
        <source>In Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text</source>
        <translation>请在 Unity 中将 Project Settings &gt; Editor &gt; Asset Serialization 设为 Force Text</translation>
    </message>
    <message>
        <source>this is not a Unity prefab or scene, which starts with %YAML</source>
        <translation>这不是 Unity 预制体或场景，它们以 %YAML 开头</translation>
    </message>
    <message>
        <source>this line should have the format `--- !u!CLASS &amp;ID`</source>
        <translation>此行应为 `--- !u!CLASS &amp;ID`</translation>
    </message>
    <message>
        <source>an object has no fields</source>
        <translation>有对象没有任何字段</translation>
    </message>
    <message>
        <source>The file may be truncated or corrupt: restore it from version control, or fix that line</source>
        <translation>文件可能不完整或已损坏：请从版本控制中恢复，或修正该行</translation>
    </message>
    <message>
        <source>an edited node has no GameObject to save it in</source>
        <translation>有已编辑的节点没有可用于保存的 GameObject</translation>
    </message>
    <message>
        <source>Undo that edit</source>
        <translation>请撤销该编辑</translation>
    </message>
    <message>
        <source>the object %1 is not formatted as Unity writes it, so the edit cannot be applied</source>
        <translation>对象 %1 的写法与 Unity 的不同，无法写入此编辑</translation>
    </message>
    <message>
        <source>Save the file once in Unity</source>
        <translation>请在 Unity 中保存一次该文件</translation>
    </message>
    <message>
        <source>the field %1 cannot be added to the file. Save it once in Unity</source>
        <translation>文件中没有存放 %1 的位置。请在 Unity 中保存一次</translation>
    </message>
    <message>
        <source>a value starts with an unquoted *</source>
        <translation>有值以未加引号的 * 开头</translation>
    </message>
    <message>
        <source>values are nested deeper than 256 levels</source>
        <translation>值的嵌套超过了 256 层</translation>
    </message>
    <message>
        <source>cannot be written</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>Make it writable, or set XDG_STATE_HOME</source>
        <translation>请将其设为可写，或设置 XDG_STATE_HOME</translation>
    </message>
    <message>
        <source>the recovery file cannot be opened (%1)</source>
        <translation>无法打开恢复文件（%1）</translation>
    </message>
    <message>
        <source>The unsaved text is preserved in this file, starting at line 2</source>
        <translation>它仍保留在此文件中，从第二行开始</translation>
    </message>
    <message>
        <source>%1 is not exported.</source>
        <translation>%1不会导出。</translation>
    </message>
    <message>
        <source>Add a GraphicRaycaster, unless the game adds one at run time</source>
        <translation>请为它添加图形射线检测器，除非游戏会自行添加</translation>
    </message>
    <message>
        <source>the wildcard in `%1`</source>
        <translation>`%1` 中的通配符</translation>
    </message>
    <message>
        <source>Specify one file or directory</source>
        <translation>请指定单个文件或文件夹</translation>
    </message>
    <message>
        <source>the file is in UTF-16</source>
        <translation>文件是 UTF-16 编码</translation>
    </message>
    <message>
        <source>there is no such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Unity fields that Easel preserves but does not interpret, such as layers, tags and animation triggers</source>
        <translation>Easel 仅原样保留的 Unity 字段，如图层、标签和动画触发器</translation>
    </message>
    <message>
        <source>Restore %1 first: it is missing, so its atlas is unknown</source>
        <translation>请先恢复 %1：它已丢失，因此无法得知其图集</translation>
    </message>
    <message>
        <source>%1: added node</source>
        <translation>%1：添加了节点</translation>
    </message>
    <message>
        <source>%1: added %2</source>
        <translation>%1：添加了 %2</translation>
    </message>
    <message>
        <source>%1: removed node</source>
        <translation>%1：移除了节点</translation>
    </message>
    <message>
        <source>%1: removed %2</source>
        <translation>%1：移除了 %2</translation>
    </message>
    <message>
        <source>Remove an Outline or a Shadow: each Outline multiplies the vertex count by 5</source>
        <translation>请移除一个 Outline 或 Shadow：每个 Outline 会使顶点数变为 5 倍</translation>
    </message>
    <message>
        <source>The Text of %1 has no font, so it draws nothing</source>
        <translation>%1的 Text 没有字体，因此不会绘制任何内容</translation>
    </message>
    <message>
        <source>Assign a font, such as builtin:Font</source>
        <translation>请指定字体，例如 builtin:Font</translation>
    </message>
    <message>
        <source>Restore or repair the file and its .meta, or assign another</source>
        <translation>请恢复或修复该文件及其 .meta，或另行指定</translation>
    </message>
    <message>
        <source>Assign the reference again</source>
        <translation>请重新指定该引用</translation>
    </message>
    <message>
        <source>%1 lays out its contents for the width %2, but %3 then resets the width to %4</source>
        <translation>%1按宽度 %2 排布其内容，但%3随后将宽度重设为 %4</translation>
    </message>
    <message>
        <source>Set its Horizontal Fit to Unconstrained</source>
        <translation>请关闭它的水平适配</translation>
    </message>
    <message>
        <source>%1: these columns are skipped, because their headings are not languages: %2.</source>
        <translation>%1：以下各列的标题不是语言，已跳过：%2。</translation>
    </message>
    <message>
        <source>unknown encoding &apos;%1&apos;</source>
        <translation>没有名为“%1”的编码</translation>
    </message>
    <message>
        <source>Specify an encoding such as windows-1250, GBK or Shift_JIS</source>
        <translation>请给出编码名称，例如 windows-1250、GBK 或 Shift_JIS</translation>
    </message>
    <message>
        <source>the file is not valid %1 text</source>
        <translation>该文件不是有效的 %1 文本</translation>
    </message>
    <message>
        <source>Save it as CSV UTF-8, or specify its encoding with --encoding or the key stringsEncoding, such as windows-1250, GBK or Shift_JIS</source>
        <translation>请另存为 CSV UTF-8，或用 --encoding 或 stringsEncoding 键指定其编码，例如 windows-1250、GBK 或 Shift_JIS</translation>
    </message>
    <message>
        <source>the file is truncated</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>%1.%2 accepts only a %3, and &apos;%4&apos; has a %5</source>
        <translation>%1.%2 只接受 %3，而“%4”上是 %5</translation>
    </message>
    <message>
        <source>The shadows and outlines of &apos;%1&apos; exceed the limit of 65,000 vertices for a mesh</source>
        <translation>“%1”的阴影和描边超出了每个网格 65,000 个顶点的上限</translation>
    </message>
    <message>
        <source>Its x and y have no effect: set RectTransform.anchoredPosition</source>
        <translation>其 x 和 y 不起作用：请设置 RectTransform.anchoredPosition</translation>
    </message>
    <message>
        <source>The export uses %1, which is outside the project.</source>
        <translation>导出用到了项目之外的 %1。</translation>
    </message>
    <message>
        <source>%1 is not in the destination project. Copy it there with its .meta file.</source>
        <translation>%1，目标项目中没有它。请连同其 .meta 一起复制过去。</translation>
    </message>
    <message>
        <source>the export would overwrite this file, which was not created by an export or has been modified</source>
        <translation>导出会覆盖此文件，而它不是由导出写入的，或之后已被修改</translation>
    </message>
    <message>
        <source>the export would overwrite %1 files, including this one, which were not created by an export or have been modified</source>
        <translation>导出会覆盖包括此文件在内的 %1 个文件，而它们不是由导出写入的，或之后已被修改</translation>
    </message>
    <message>
        <source>Export under another name, or use --force</source>
        <translation>请换一个名称导出，或使用 --force</translation>
    </message>
    <message>
        <source>The Text has no font, so Unity draws nothing. The export uses the built-in font.</source>
        <translation>它的 Text 没有字体，因此 Unity 不会绘制。导出结果用内置字体绘制它。</translation>
    </message>
    <message>
        <source>The node is an inactive member of a layout group, so its exported layout differs from its layout when active.</source>
        <translation>它是布局组中未激活的成员，因此其布局与显示时不同。</translation>
    </message>
    <message>
        <source>%1 uses the alpha channel of its file and ignores its Alpha Source setting</source>
        <translation>%1 使用文件自身的透明度，而非其 Alpha Source 设置的透明度</translation>
    </message>
    <message>
        <source>its override of %1 targets the object %2, which %3 no longer has</source>
        <translation>它对 %1 的覆盖指向对象 %2，而 %3 中已没有该对象</translation>
    </message>
    <message>
        <source>Set the value again on the current object, and delete the unused override</source>
        <translation>请在现有对象上重新设置该值，并删除无用的覆盖</translation>
    </message>
    <message>
        <source>%1 references the object %2, which its source prefab no longer has</source>
        <translation>%1 引用了对象 %2，而其源预制体中已没有该对象</translation>
    </message>
    <message>
        <source>Assign the reference again, or restore the object in the prefab</source>
        <translation>请重新指定该引用，或在预制体中恢复该对象</translation>
    </message>
    <message>
        <source>%1 is a JSON %2, and &apos;%3&apos; is not</source>
        <translation>%1 是 JSON %2，而“%3”不是</translation>
    </message>
    <message>
        <source>No .meta file of the project has that GUID.</source>
        <translation>项目中没有任何 .meta 文件使用该 GUID。</translation>
    </message>
    <message>
        <source>it is not imported as a sprite, so Unity has no sprite for it</source>
        <translation>它未作为精灵导入，因此 Unity 中没有对应的精灵</translation>
    </message>
    <message>
        <source>Set its Texture Type to Sprite (2D and UI)</source>
        <translation>请将其 Texture Type 设为 Sprite (2D and UI)</translation>
    </message>
    <message>
        <source>it has no texture import settings</source>
        <translation>它没有纹理导入设置</translation>
    </message>
    <message>
        <source>A merge typically causes this. Delete the wrong line, or restore the file from version control</source>
        <translation>这通常由合并造成。请删除错误的那一行，或从版本控制中恢复该文件</translation>
    </message>
    <message>
        <source>the field %1 is defined twice, on lines %2 and %3</source>
        <translation>字段 %1 定义了两次，位于第 %2 行和第 %3 行</translation>
    </message>
    <message>
        <source>it is listed in m_Children twice, on lines %1 and %2</source>
        <translation>它在 m_Children 中出现了两次，位于第 %1 行和第 %2 行</translation>
    </message>
    <message>
        <source>a component is listed in m_Component twice, on lines %1 and %2</source>
        <translation>有组件在 m_Component 中出现了两次，位于第 %1 行和第 %2 行</translation>
    </message>
    <message>
        <source>the m_GameObject of a %1 does not list that component</source>
        <translation>某个 %1 的 m_GameObject 未列出该组件</translation>
    </message>
    <message>
        <source>%1 references an object that %2 no longer has</source>
        <translation>%1 引用了 %2 中已不存在的对象</translation>
    </message>
    <message>
        <source>%1 references the object %2, which is not in the file</source>
        <translation>%1 引用了对象 %2，而文件中没有该对象</translation>
    </message>
    <message>
        <source>its parent is an object that %1 no longer has</source>
        <translation>它的父节点是 %1 中已不存在的对象</translation>
    </message>
    <message>
        <source>a component or a prefab instance is attached to an object that %1 no longer has</source>
        <translation>有组件或预制体实例挂在 %1 中已不存在的对象上</translation>
    </message>
    <message>
        <source>%1 overrides, references or adds to objects that %2 no longer has. `easel lint` lists them.</source>
        <translation>%1 覆盖、引用或扩充了 %2 中已不存在的对象。`easel lint` 会列出它们。</translation>
    </message>
    <message>
        <source>%1 requires Unity %2, and the project uses %3</source>
        <translation>%1 需要 Unity %2，而项目使用的是 %3</translation>
    </message>
    <message>
        <source>Unity stores %1 as integers</source>
        <translation>Unity 以整数存储 %1</translation>
    </message>
    <message>
        <source>%1: %2, so it has no effect.</source>
        <translation>%1：%2，因此它不起作用。</translation>
    </message>
    <message>
        <source>%1 is a packed list, and &apos;%2&apos; is not. Specify 8 hexadecimal digits for each item, least significant byte first</source>
        <translation>%1 是紧凑列表，而“%2”不是。每项请给出 8 位十六进制数字，低位字节在前</translation>
    </message>
    <message>
        <source>%1, but check %2 first: the fix could change its behavior</source>
        <translation>%1，但请先检查 %2：这可能改变它的行为</translation>
    </message>
    <message>
        <source>%1.%2 on &apos;%3&apos; references &apos;%4&apos;</source>
        <translation>“%3”上的 %1.%2 引用了“%4”</translation>
    </message>
    <message>
        <source>The event %1.%2 on &apos;%3&apos; calls &apos;%4&apos;</source>
        <translation>“%3”上的事件 %1.%2 调用了“%4”</translation>
    </message>
    <message>
        <source>It adds a %1 to &apos;%2&apos;</source>
        <translation>它向“%2”添加了 %1</translation>
    </message>
    <message>
        <source>It overrides values of &apos;%1&apos;</source>
        <translation>它覆盖了“%1”的值</translation>
    </message>
    <message>
        <source>It adds the child &apos;%1&apos; to &apos;%2&apos;</source>
        <translation>它向“%2”添加了子节点“%1”</translation>
    </message>
    <message>
        <source>%1 uses this prefab, and cannot be opened to be checked</source>
        <translation>%1 使用了此预制体，但无法打开以进行检查</translation>
    </message>
    <message>
        <source>The destination&apos;s TextMeshPro ignores m_TextWrappingMode, so texts may wrap differently there.</source>
        <translation>目标项目的 TextMeshPro 会忽略 m_TextWrappingMode，因此文本在那里的换行可能不同。</translation>
    </message>
    <message>
        <source>It references the object %1 of its own file, which is not an asset.</source>
        <translation>它引用了本文件中的对象 %1，而该对象不是资源。</translation>
    </message>
    <message>
        <source>an instance overrides %1 twice, with different values</source>
        <translation>某个实例以不同的值两次覆盖了 %1</translation>
    </message>
    <message>
        <source>m_Children lists it on line %1, but its parent on line %2 is another object</source>
        <translation>第 %1 行的 m_Children 列出了它，但第 %2 行的父节点是另一个对象</translation>
    </message>
    <message>
        <source>the parent on line %1 does not list its child in m_Children</source>
        <translation>第 %1 行的父节点未在 m_Children 中列出其子节点</translation>
    </message>
    <message>
        <source>%1 is a number, and &apos;%2&apos; is not. Use a point for decimals, and 1 or 0 for a boolean. If the field is a string, put the text in double quotes</source>
        <translation>%1 是数字，而“%2”不是。小数请用小数点，布尔值请用 1 或 0。如果该字段是字符串，请用双引号括起文本</translation>
    </message>
    <message>
        <source>Specify a file name that ends in .easel</source>
        <translation>请指定以 .easel 结尾的文件名</translation>
    </message>
    <message>
        <source>This border is stored in the prefab. Open the prefab to change it</source>
        <translation>此边框保存在预制体中。请打开预制体进行修改</translation>
    </message>
    <message>
        <source>this file format has no prefabs</source>
        <translation>此文件格式不支持预制体</translation>
    </message>
    <message>
        <source>%1 is a list or a struct, which cannot be set from text</source>
        <translation>%1 是列表或结构体，不能通过文本设置</translation>
    </message>
    <message>
        <source>Unity scene</source>
        <translation>Unity 场景</translation>
    </message>
    <message>
        <source>an object with the keys %1</source>
        <translation>包含键 %1 的对象</translation>
    </message>
    <message>
        <source>the pack is corrupt or truncated (%1)</source>
        <translation>该包已损坏或被截断（%1）</translation>
    </message>
    <message>
        <source>Unity has no component %1</source>
        <translation>Unity 中没有 %1 组件</translation>
    </message>
    <message>
        <source>%1 cannot be loaded, so a substitute is drawn.</source>
        <translation>无法加载 %1，因此绘制了替代内容。</translation>
    </message>
    <message>
        <source>The tag &lt;%1&gt; has no effect, or its asset is not in the project.</source>
        <translation>标签 &lt;%1&gt; 不起作用，或其资源不在项目中。</translation>
    </message>
    <message>
        <source>Only the part of the text that fits in its own rectangle is drawn.</source>
        <translation>只绘制了文本在自身矩形内容纳得下的部分。</translation>
    </message>
    <message>
        <source>No %1 of this file is drawn.</source>
        <translation>此文件中的 %1 均未绘制。</translation>
    </message>
    <message>
        <source>The camera&apos;s skybox is not drawn.</source>
        <translation>未绘制摄像机的天空盒。</translation>
    </message>
    <message>
        <source>The instance of %1 is empty, because that is a model or cannot be loaded.</source>
        <translation>%1 的实例为空，因为它是模型或无法加载。</translation>
    </message>
    <message>
        <source>the letters of %1 must be joined or reordered, which Unity does not do</source>
        <translation>%1 的字母需要连写或重新排序，而 Unity 不会这样处理</translation>
    </message>
    <message>
        <source>Store the text in presentation forms and visual order, or use a package that shapes it</source>
        <translation>请以表现形式和视觉顺序存储文本，或使用能进行字形处理的包</translation>
    </message>
    <message>
        <source>cannot be read as PNG, JPEG, TGA, PSD or TIFF</source>
        <translation>无法按 PNG、JPEG、TGA、PSD 或 TIFF 读取</translation>
    </message>
    <message>
        <source>the shape and its effects, as an image</source>
        <translation>形状及其效果，以图像形式</translation>
    </message>
    <message>
        <source>The Soft Mask is exported as a Mask.</source>
        <translation>柔和遮罩导出为普通遮罩。</translation>
    </message>
    <message>
        <source>The script %1 is exported as the %2 component.</source>
        <translation>脚本 %1 导出为 %2 组件。</translation>
    </message>
    <message>
        <source>The text changes: Unity neither joins nor reorders its letters, and the other formats do.</source>
        <translation>文本会改变：Unity 不连写也不重排其字母，而其他格式会。</translation>
    </message>
    <message>
        <source>The text may wrap differently: Unity&apos;s Text prefers spaces to breaks between CJK characters.</source>
        <translation>文本换行可能不同：Unity 的 Text 优先在空格处换行，而不是在中日韩字符之间。</translation>
    </message>
    <message>
        <source>The text is exported without its sprites, fallback fonts, narrowing and positioning tags.</source>
        <translation>导出的文本不含精灵、后备字体、字宽压缩和定位标签。</translation>
    </message>
    <message>
        <source>The sprites, fonts, styles and gradient presets that the text references</source>
        <translation>文本引用的精灵、字体、样式和渐变预设</translation>
    </message>
    <message>
        <source>The shader of the material %1</source>
        <translation>材质 %1 的着色器</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 levels</source>
        <translation>其嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the section `%1` is invalid</source>
        <translation>`%1` 部分无效</translation>
    </message>
    <message>
        <source>Specify an object with the array `scripts`, and the objects `hosts` and `states`</source>
        <translation>请提供一个对象，其中包含数组 `scripts` 以及对象 `hosts` 和 `states`</translation>
    </message>
    <message>
        <source>`%1` is not an operator with a list of operands</source>
        <translation>`%1` 不是带操作数列表的运算符</translation>
    </message>
    <message>
        <source>`%1` is not a choice of %2. A field starts with `$`</source>
        <translation>`%1` 不是 %2 的选项。字段以 `$` 开头</translation>
    </message>
    <message>
        <source>The script %1 is previewed as the %2 component, which is a guess from its fields.</source>
        <translation>脚本 %1 按 %2 组件预览，这是根据其字段推测的。</translation>
    </message>
    <message>
        <source>The script %1 builds its own mesh, which is not drawn.</source>
        <translation>脚本 %1 自行生成网格，该网格未绘制。</translation>
    </message>
    <message>
        <source>The script %1 modifies the mesh, which is drawn without that effect.</source>
        <translation>脚本 %1 会修改网格，绘制时不含该效果。</translation>
    </message>
    <message>
        <source>The script %1 modifies the material, which is drawn without that effect.</source>
        <translation>脚本 %1 会修改材质，绘制时不含该效果。</translation>
    </message>
    <message>
        <source>The script %1 computes a layout, which is not reproduced.</source>
        <translation>脚本 %1 会计算布局，该布局未重现。</translation>
    </message>
    <message>
        <source>The source of the script %1 is not in the project, so it is previewed as the %2 that it extends.</source>
        <translation>脚本 %1 的源代码不在项目中，因此按其继承的 %2 预览。</translation>
    </message>
    <message>
        <source>%1: an entry of `scripts` is not used: %2.</source>
        <translation>%1：`scripts` 中有一项未被使用：%2。</translation>
    </message>
    <message>
        <source>there is no component `%1`</source>
        <translation>不存在组件 `%1`</translation>
    </message>
    <message>
        <source>%1 has no property `%2`</source>
        <translation>%1 没有属性 `%2`</translation>
    </message>
    <message>
        <source>the key `%1` is not one of %2</source>
        <translation>键 `%1` 不是 %2 之一</translation>
    </message>
    <message>
        <source>it has neither `class` nor `guids`</source>
        <translation>它既没有 `class` 也没有 `guids`</translation>
    </message>
    <message>
        <source>The setting %1 of the script %2 is not reproduced.</source>
        <translation>脚本 %2 的设置 %1 未重现。</translation>
    </message>
    <message>
        <source>The shape and its effects are exported as a sprite.</source>
        <translation>形状及其效果导出为精灵。</translation>
    </message>
    <message>
        <source>The members of the flow layout are exported at fixed positions.</source>
        <translation>流式布局的成员以固定位置导出。</translation>
    </message>
    <message>
        <source>The material %1 cannot be loaded, so the default shader is used.</source>
        <translation>无法加载材质 %1，因此使用默认着色器。</translation>
    </message>
    <message>
        <source>The texture of the bitmap font %1 cannot be loaded.</source>
        <translation>无法加载位图字体 %1 的纹理。</translation>
    </message>
    <message>
        <source>it needs values that a script sets: %1</source>
        <translation>它需要由脚本设置的值：%1</translation>
    </message>
    <message>
        <source>its texture %1 cannot be loaded</source>
        <translation>无法加载其纹理 %1</translation>
    </message>
    <message>
        <source>only the face, the outline and the underlay of a text material are drawn</source>
        <translation>文本材质只绘制字面、描边和衬底</translation>
    </message>
    <message>
        <source>its keyword %1 has no effect</source>
        <translation>其关键字 %1 不起作用</translation>
    </message>
    <message>
        <source>its source is not in the project</source>
        <translation>其源代码不在项目中</translation>
    </message>
    <message>
        <source>it is a Shader Graph</source>
        <translation>它是 Shader Graph</translation>
    </message>
    <message>
        <source>with its includes, it exceeds the limit of 2 MiB or 32 levels</source>
        <translation>连同包含的文件，它超过了 2 MiB 或 32 层的上限</translation>
    </message>
    <message>
        <source>The shader %1 of %2 is not run: %3.</source>
        <translation>%2 的着色器 %1 未运行：%3。</translation>
    </message>
    <message>
        <source>it samples a texture that is not two-dimensional</source>
        <translation>它对非二维纹理采样</translation>
    </message>
    <message>
        <source>its stages declare %1 with different types</source>
        <translation>其各阶段以不同类型声明了 %1</translation>
    </message>
    <message>
        <source>the program %1 is not installed</source>
        <translation>未安装程序 %1</translation>
    </message>
    <message>
        <source>it does not compile: %1</source>
        <translation>它无法编译：%1</translation>
    </message>
    <message>
        <source>the compiler failed, or exceeded its limit of 5 seconds or 1 GiB</source>
        <translation>编译器出错，或超过了 5 秒或 1 GiB 的上限</translation>
    </message>
    <message>
        <source>it has no pass with a vertex and a fragment program</source>
        <translation>它没有同时含顶点和片元程序的 Pass</translation>
    </message>
    <message>
        <source>it has several passes</source>
        <translation>它有多个 Pass</translation>
    </message>
    <message>
        <source>it uses GrabPass or UsePass</source>
        <translation>它使用了 GrabPass 或 UsePass</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no screen-space canvas with a scaler that can host this file</source>
        <translation>“%1”没有可承载此文件且带缩放器的屏幕空间画布</translation>
    </message>
    <message>
        <source>%1 has no preview state &apos;%2&apos;</source>
        <translation>%1 没有预览状态“%2”</translation>
    </message>
    <message>
        <source>Create one in the editor&apos;s Preview menu</source>
        <translation>请在编辑器的“预览”菜单中创建</translation>
    </message>
    <message>
        <source>the preview state &apos;%1&apos; is invalid: %2</source>
        <translation>预览状态“%1”无效：%2</translation>
    </message>
    <message>
        <source>Correct it, or create it again in the editor</source>
        <translation>请修正它，或在编辑器中重新创建</translation>
    </message>
    <message>
        <source>&apos;%1&apos; contains no UI</source>
        <translation>“%1”不含 UI</translation>
    </message>
    <message>
        <source>the list would exceed the limit of 200,000 nodes</source>
        <translation>列表将超过 200,000 个节点的上限</translation>
    </message>
    <message>
        <source>a preview state can store values and added prefab instances, but not the other edits of &apos;%1&apos;</source>
        <translation>预览状态可以存储值和新增的预制件实例，但不能存储“%1”的其他编辑</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is saved inactive, and is shown active.</source>
        <translation>“%1”保存为未激活，现按激活显示。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is saved at scale 0, and is shown at scale 1.</source>
        <translation>“%1”保存的缩放为 0，现按缩放 1 显示。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is saved off the screen, and is shown at its center.</source>
        <translation>“%1”保存在屏幕之外，现显示在屏幕中央。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is saved at alpha 0, and is shown at alpha 1.</source>
        <translation>“%1”保存的 Alpha 为 0，现按 Alpha 1 显示。</translation>
    </message>
    <message>
        <source>The Canvas of &apos;%1&apos; is saved disabled, and is shown enabled.</source>
        <translation>“%1”的画布保存为禁用，现按启用显示。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is saved without an area, and is shown at %2 x %3.</source>
        <translation>“%1”保存的面积为零，现按 %2 x %3 显示。</translation>
    </message>
    <message>
        <source>The fallback fonts of %1</source>
        <translation>%1 的后备字体</translation>
    </message>
    <message>
        <source>&apos;%1&apos; covers the content, and is hidden.</source>
        <translation>“%1”遮住了内容，已将其隐藏。</translation>
    </message>
    <message>
        <source>The script %1 has no saved field %2, which its mapping reads.</source>
        <translation>脚本 %1 没有已保存的字段 %2，而其映射会读取该字段。</translation>
    </message>
</context>
<context>
    <name>Create</name>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>This file format does not support these components, so they were omitted: %1</source>
        <translation>这类文件无法保存以下组件，已略去：%1</translation>
    </message>
    <message>
        <source>%1 is not an image, a font or a prefab</source>
        <translation>%1 不是图像、字体或预制体</translation>
    </message>
    <message>
        <source>Some content was omitted: %1</source>
        <translation>部分内容已被略去：%1</translation>
    </message>
</context>
<context>
    <name>Debugger</name>
    <message>
        <source>Debugger</source>
        <translation>调试器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>合批</translation>
    </message>
    <message>
        <source>Debugger Panel</source>
        <translation>调试器面板</translation>
    </message>
    <message>
        <source>Pause Updates</source>
        <translation>暂停更新</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step Through a Phase</source>
        <translation>单步执行一个阶段</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Flash Dirty Flags</source>
        <translation>闪现脏标记</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>脏标记</translation>
    </message>
    <message>
        <source>Rebuild Heat Map</source>
        <translation>重建热力图</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Clear Timeline and Heat</source>
        <translation>清除时间线和热力图</translation>
    </message>
    <message>
        <source>Export Chrome Trace…</source>
        <translation>导出 Chrome 跟踪…</translation>
    </message>
    <message>
        <source>Color by Batch</source>
        <translation>按批次着色</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Overdraw Heat Map</source>
        <translation>过度绘制热力图</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Exploded View</source>
        <translation>分解视图</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>分解</translation>
    </message>
    <message>
        <source>Raycast Probe</source>
        <translation>射线检测探针</translation>
    </message>
    <message>
        <source>Deb&amp;ug</source>
        <translation>调试(&amp;U)</translation>
    </message>
</context>
<context>
    <name>Device</name>
    <message>
        <source>Phone with notch</source>
        <translation>刘海屏手机</translation>
    </message>
    <message>
        <source>Phone with punch hole</source>
        <translation>挖孔屏手机</translation>
    </message>
    <message>
        <source>Tablet 4:3</source>
        <translation>平板 4:3</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Full HD</source>
        <translation>全高清</translation>
    </message>
    <message>
        <source>HD</source>
        <translation>高清</translation>
    </message>
    <message>
        <source>QHD</source>
        <translation>2K</translation>
    </message>
    <message>
        <source>4K</source>
        <translation>4K</translation>
    </message>
    <message>
        <source>Ultrawide</source>
        <translation>带鱼屏</translation>
    </message>
    <message>
        <source>Handheld console</source>
        <translation>掌机</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>电视</translation>
    </message>
    <message>
        <source>Small phone</source>
        <translation>小屏手机</translation>
    </message>
    <message>
        <source>Phone 16:9</source>
        <translation>手机 16:9</translation>
    </message>
    <message>
        <source>Tablet 16:10</source>
        <translation>平板 16:10</translation>
    </message>
</context>
<context>
    <name>Flag</name>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Re-batch</source>
        <translation>重新合批</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>%1 (too old to undo)</source>
        <translation>%1（过早，无法撤销）</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>“%1” is not a valid color. Expected a value such as #FF8800 or #FF880080</source>
        <translation>“%1”不是颜色。请试试 #FF8800 或 #FF880080</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste Values</source>
        <translation>粘贴值</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>粘贴到 %1</translation>
    </message>
    <message>
        <source>Paste as New Component</source>
        <translation>粘贴为新组件</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>粘贴 %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置 %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>LRTB</source>
        <comment>left, right, top, bottom</comment>
        <translation>左右上下</translation>
    </message>
    <message>
        <source>LTRB</source>
        <comment>left, top, right, bottom</comment>
        <translation>左上右下</translation>
    </message>
    <message>
        <source>LBRT</source>
        <comment>left, bottom, right, top</comment>
        <translation>左下右上</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Anchor Min</source>
        <translation>锚点最小值</translation>
    </message>
    <message>
        <source>Anchor Max</source>
        <translation>锚点最大值</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A script that extends %1. Easel preserves the script&apos;s fields but does not run it.</source>
        <translation>继承自%1的脚本。Easel 会保留它自己的字段，但不会运行它。</translation>
    </message>
    <message>
        <source>Easel preserves this component but does not run it.</source>
        <translation>Easel 会保留此组件，但不会运行它。</translation>
    </message>
    <message>
        <source>Commands for %1</source>
        <translation>%1的命令</translation>
    </message>
    <message>
        <source>Driven by %1</source>
        <translation>由 %1 驱动</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>Select the referenced node</source>
        <translation>选择引用的节点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Search nodes</source>
        <translation>搜索节点</translation>
    </message>
    <message>
        <source>Edit the nine-slice border</source>
        <translation>编辑九宫格边框</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>丢失：%1</translation>
    </message>
    <message>
        <source>Layout Sizes</source>
        <translation>布局尺寸</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Preferred</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>Flexible</source>
        <translation>灵活</translation>
    </message>
    <message>
        <source>The width and height that this node reports to a layout group</source>
        <translation>此节点向布局组请求的宽度和高度</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>One option per line</source>
        <translation>每行一个选项</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>Apply %1 to %2</source>
        <translation>将%1应用到 %2</translation>
    </message>
    <message>
        <source>Preview As</source>
        <translation>预览为</translation>
    </message>
    <message>
        <source>Remove Mapping</source>
        <translation>移除映射</translation>
    </message>
    <message>
        <source>Previewed as %1.</source>
        <translation>按 %1 预览。</translation>
    </message>
</context>
<context>
    <name>MenuTranslations</name>
    <message>
        <source>The position of %1 is driven by %2</source>
        <translation>%1 的位置由 %2 决定</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>取消编组 %1</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>调整 %1 的顺序</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>对齐 %1</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Horizontal Centers</source>
        <translation>水平居中对齐</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>顶对齐</translation>
    </message>
    <message>
        <source>Align Vertical Centers</source>
        <translation>垂直居中对齐</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>底对齐</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>分布 %1</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>水平分布</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>垂直分布</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>编组 %1</translation>
    </message>
    <message>
        <source>Wrap %1</source>
        <translation>将 %1 放入布局组</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消编组(&amp;U)</translation>
    </message>
    <message>
        <source>Wrap in a &amp;Row</source>
        <translation>放入行(&amp;R)</translation>
    </message>
    <message>
        <source>Wrap in a &amp;Column</source>
        <translation>放入列(&amp;C)</translation>
    </message>
    <message>
        <source>Wrap in a Gr&amp;id</source>
        <translation>放入网格(&amp;I)</translation>
    </message>
    <message>
        <source>Bring &amp;Forward</source>
        <translation>上移一层(&amp;F)</translation>
    </message>
    <message>
        <source>Send &amp;Backward</source>
        <translation>下移一层(&amp;B)</translation>
    </message>
    <message>
        <source>Bring to Fro&amp;nt</source>
        <translation>置于顶层(&amp;N)</translation>
    </message>
    <message>
        <source>Send to Bac&amp;k</source>
        <translation>置于底层(&amp;K)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>剪切 %1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste as C&amp;hild</source>
        <translation>粘贴为子节点(&amp;H)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>&amp;Active</source>
        <translation>激活(&amp;A)</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>激活 %1</translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>H&amp;ide in the Editor</source>
        <translation>在编辑器中隐藏(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>Edit Te&amp;xt</source>
        <translation>编辑文本(&amp;X)</translation>
    </message>
    <message>
        <source>Add C&amp;omponent…</source>
        <translation>添加组件(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Select All Siblings</source>
        <translation>选择所有同级节点(&amp;S)</translation>
    </message>
    <message>
        <source>Select Non&amp;e</source>
        <translation>取消选择(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find Node</source>
        <translation>查找节点(&amp;F)</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>创建%1</translation>
    </message>
    <message>
        <source>Empty Node</source>
        <translation>空节点</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑动条</translation>
    </message>
    <message>
        <source>Scrollbar</source>
        <translation>滚动条</translation>
    </message>
    <message>
        <source>Scroll View</source>
        <translation>滚动视图</translation>
    </message>
    <message>
        <source>Dropdown</source>
        <translation>下拉框</translation>
    </message>
    <message>
        <source>Input Field</source>
        <translation>输入框</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>  or  </source>
        <translation>  或  </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Select; repeat to cycle through overlapping nodes</source>
        <translation>选择；再次单击选择下层对象</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Add to the selection</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Shift+Click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Select inside a control</source>
        <translation>选择控件内部的节点</translation>
    </message>
    <message>
        <source>Ctrl+Click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>List the nodes under the pointer</source>
        <translation>列出指针下的对象</translation>
    </message>
    <message>
        <source>Ctrl+Right click</source>
        <translation>Ctrl+右键单击</translation>
    </message>
    <message>
        <source>Select with a marquee</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Drag on the background</source>
        <translation>在背景上拖动</translation>
    </message>
    <message>
        <source>Select the first child; the parent</source>
        <translation>选择第一个子节点；选择父节点</translation>
    </message>
    <message>
        <source>Return; Esc</source>
        <translation>回车；Esc</translation>
    </message>
    <message>
        <source>Edit a text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Nudge by 1; by 10</source>
        <translation>微移 1；微移 10</translation>
    </message>
    <message>
        <source>Arrows; Shift+Arrows</source>
        <translation>方向键；Shift+方向键</translation>
    </message>
    <message>
        <source>Move on one axis; keep proportions; rotate by 15°</source>
        <translation>沿单轴移动；保持比例；按 15° 旋转</translation>
    </message>
    <message>
        <source>Shift+Drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Resize about the pivot</source>
        <translation>围绕轴心调整大小</translation>
    </message>
    <message>
        <source>Alt+Drag</source>
        <translation>Alt+拖动</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>暂停吸附</translation>
    </message>
    <message>
        <source>Ctrl during a drag</source>
        <translation>拖动时按住 Ctrl</translation>
    </message>
    <message>
        <source>Cancel a drag</source>
        <translation>取消拖动</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Show distances</source>
        <translation>显示距离</translation>
    </message>
    <message>
        <source>Hold Alt</source>
        <translation>按住 Alt</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Space+Drag  or  Middle drag</source>
        <translation>空格+拖动  或  中键拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Add a guide</source>
        <translation>添加参考线</translation>
    </message>
    <message>
        <source>Drag from a ruler</source>
        <translation>从标尺拖出</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Search shortcuts</source>
        <translation>搜索快捷键</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Prefabs (*.%1)</source>
        <translation>预制体 (*.%1)</translation>
    </message>
    <message>
        <source>Save this document first: prefab paths are relative to its directory</source>
        <translation>请先保存此文档，以便从它所在的文件夹查找预制体</translation>
    </message>
    <message>
        <source>&amp;Open Source Prefab</source>
        <translation>打开源预制体(&amp;O)</translation>
    </message>
    <message>
        <source>This instance&apos;s prefab is missing</source>
        <translation>此实例的预制体已丢失</translation>
    </message>
    <message>
        <source>&amp;Place Prefab…</source>
        <translation>放置预制体(&amp;P)…</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>放置预制体</translation>
    </message>
    <message>
        <source>&amp;Make Prefab…</source>
        <translation>创建预制体(&amp;M)…</translation>
    </message>
    <message>
        <source>Make Prefab</source>
        <translation>创建预制体</translation>
    </message>
    <message>
        <source>Make Prefab of %1</source>
        <translation>用 %1 创建预制体</translation>
    </message>
    <message>
        <source>Make &amp;Variant…</source>
        <translation>创建变体(&amp;V)…</translation>
    </message>
    <message>
        <source>Make Variant</source>
        <translation>创建变体</translation>
    </message>
    <message>
        <source>%1 Variant</source>
        <translation>%1 变体</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>应用 %1</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>还原 %1</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>解压缩(&amp;U)</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>解压缩 %1</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Source Text</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Pseudo-Localized</source>
        <translation>伪本地化</translation>
    </message>
    <message>
        <source>Pseudo-Localized, Double Length</source>
        <translation>伪本地化，两倍长度</translation>
    </message>
    <message>
        <source>Load String Table…</source>
        <translation>加载字符串表…</translation>
    </message>
    <message>
        <source>Load String Table</source>
        <translation>加载字符串表</translation>
    </message>
    <message>
        <source>String tables (*.csv *.tsv *.txt)</source>
        <translation>字符串表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>运行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>屏幕(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rotate Screen</source>
        <translation>旋转屏幕(&amp;R)</translation>
    </message>
    <message>
        <source>Screens Side &amp;by Side</source>
        <translation>并排显示多个屏幕(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Add a Screen</source>
        <translation>添加屏幕(&amp;A)</translation>
    </message>
    <message>
        <source>Remove &amp;This Screen</source>
        <translation>移除此屏幕(&amp;T)</translation>
    </message>
    <message>
        <source>Custom Size…</source>
        <translation>自定义尺寸…</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>%1: on</source>
        <translation>%1：开</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1：关</translation>
    </message>
    <message>
        <source>Handles at the Center</source>
        <translation>控制柄位于中心</translation>
    </message>
    <message>
        <source>Handles along the Screen&apos;s Axes</source>
        <translation>控制柄沿屏幕坐标轴</translation>
    </message>
    <message>
        <source>Blueprint Mode</source>
        <translation>蓝图模式</translation>
    </message>
    <message>
        <source>&amp;Fit Screen</source>
        <translation>适应屏幕(&amp;F)</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>聚焦所选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show &amp;Rulers and Guides</source>
        <translation>显示标尺和参考线(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear Guides</source>
        <translation>清除参考线(&amp;C)</translation>
    </message>
    <message>
        <source>Show Safe Ar&amp;ea</source>
        <translation>显示安全区域(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Pick Raycast Targets Only</source>
        <translation>仅拾取射线检测目标(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Editor Lang&amp;uage</source>
        <translation>编辑器语言 / Language(&amp;U)</translation>
    </message>
    <message>
        <source>The language changes when Easel is next started</source>
        <translation>语言将在下次启动 Easel 时切换</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Paste into this document to restore the dependencies on the cut nodes (%1 in total): %2</source>
        <translation>再次粘贴到此文档即可保留依赖它的内容（共 %1 项）：%2</translation>
    </message>
    <message>
        <source>%1 has no overrides</source>
        <translation>%1没有覆盖</translation>
    </message>
    <message>
        <source>Apply All</source>
        <translation>全部应用</translation>
    </message>
    <message>
        <source>These overrides of %1 will be saved into %2, which changes every instance of it:</source>
        <translation>%1的以下覆盖将存入 %2，这会改变它的每个实例：</translation>
    </message>
    <message>
        <source>Revert All</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>These overrides of %1 will be discarded, so that it matches %2:</source>
        <translation>%1的以下覆盖将被丢弃，使其与 %2 一致：</translation>
    </message>
    <message>
        <source>&amp;Apply Overrides to the Prefab…</source>
        <translation>将覆盖应用到预制体(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Revert Overrides…</source>
        <translation>还原覆盖(&amp;R)…</translation>
    </message>
    <message>
        <source>The table is not in UTF-8. Its encoding:</source>
        <translation>该表不是 UTF-8。其编码为：</translation>
    </message>
    <message>
        <source>Will break: %1</source>
        <translation>将会破坏：%1</translation>
    </message>
    <message>
        <source>This file has no hidden pages or dialogs.</source>
        <translation>此文件没有隐藏的页面或对话框。</translation>
    </message>
    <message>
        <source>Preview State</source>
        <translation>预览状态</translation>
    </message>
    <message>
        <source>Name of a new state, or of the state to extend:</source>
        <translation>新状态或要扩充的状态的名称：</translation>
    </message>
    <message>
        <source>Fill List</source>
        <translation>填充列表</translation>
    </message>
    <message>
        <source>Number of rows:</source>
        <translation>行数：</translation>
    </message>
    <message>
        <source>None in This File</source>
        <translation>此文件中没有</translation>
    </message>
    <message>
        <source>constant size</source>
        <translation>固定大小</translation>
    </message>
    <message>
        <source>Preview States</source>
        <translation>预览状态</translation>
    </message>
    <message>
        <source>Move Unsaved Edits to a State…</source>
        <translation>将未保存的编辑移入状态…</translation>
    </message>
    <message>
        <source>Fill List in a State…</source>
        <translation>在状态中填充列表…</translation>
    </message>
    <message>
        <source>Delete This State…</source>
        <translation>删除此状态…</translation>
    </message>
    <message>
        <source>Delete this state from easel-project.json?</source>
        <translation>要从 easel-project.json 中删除此状态吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Reveal Selection</source>
        <translation>显现所选节点</translation>
    </message>
    <message>
        <source>Pages and Dialogs</source>
        <translation>页面和对话框</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Host Canvas</source>
        <translation>宿主画布</translation>
    </message>
    <message>
        <source>World Canvases Face On</source>
        <translation>正对世界空间画布</translation>
    </message>
    <message>
        <source>Show as Saved</source>
        <translation>按保存状态显示</translation>
    </message>
</context>
<context>
    <name>Property</name>
    <message>
        <source>Alphanumeric</source>
        <translation>字母和数字</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Aspect Ratio Fitter</source>
        <translation>宽高比适配器</translation>
    </message>
    <message>
        <source>Auto Correct</source>
        <translation>自动更正</translation>
    </message>
    <message>
        <source>Auto Hide</source>
        <translation>自动隐藏</translation>
    </message>
    <message>
        <source>Auto Hide And Expand Viewport</source>
        <translation>自动隐藏并扩展视口</translation>
    </message>
    <message>
        <source>Autocorrected</source>
        <translation>自动更正</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Bold And Italic</source>
        <translation>粗斜体</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Bottom To Top</source>
        <translation>从下到上</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像机</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Canvas Group</source>
        <translation>画布组</translation>
    </message>
    <message>
        <source>Canvas Injection Index</source>
        <translation>属于不同画布</translation>
    </message>
    <message>
        <source>Canvas Scaler</source>
        <translation>画布缩放器</translation>
    </message>
    <message>
        <source>Capline</source>
        <translation>大写线</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Center Horizontally</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Center Vertically</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Centimeters</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Color Tint</source>
        <translation>颜色着色</translation>
    </message>
    <message>
        <source>Constant Physical Size</source>
        <translation>恒定物理大小</translation>
    </message>
    <message>
        <source>Constant Pixel Size</source>
        <translation>恒定像素大小</translation>
    </message>
    <message>
        <source>Content Size Fitter</source>
        <translation>内容尺寸适配器</translation>
    </message>
    <message>
        <source>Control Height</source>
        <translation>控制高度</translation>
    </message>
    <message>
        <source>Control Width</source>
        <translation>控制宽度</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Decimal Number</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Different A8 Texture Usage</source>
        <translation>A8 纹理用法不同</translation>
    </message>
    <message>
        <source>Different Clip Rect</source>
        <translation>裁剪矩形不同</translation>
    </message>
    <message>
        <source>Different Material Instance</source>
        <translation>材质实例不同</translation>
    </message>
    <message>
        <source>Different Rect Clipping</source>
        <translation>矩形裁剪状态不同</translation>
    </message>
    <message>
        <source>Different Texture</source>
        <translation>纹理不同</translation>
    </message>
    <message>
        <source>Dropdown</source>
        <translation>下拉框</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Ellipsis</source>
        <translation>省略号</translation>
    </message>
    <message>
        <source>Email Address</source>
        <translation>电子邮件地址</translation>
    </message>
    <message>
        <source>Envelope Parent</source>
        <translation>包住父对象</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>显式</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Fit In Parent</source>
        <translation>适应父对象</translation>
    </message>
    <message>
        <source>Fixed Column Count</source>
        <translation>固定列数</translation>
    </message>
    <message>
        <source>Fixed Row Count</source>
        <translation>固定行数</translation>
    </message>
    <message>
        <source>Flexible</source>
        <translation>灵活</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>强制两端对齐</translation>
    </message>
    <message>
        <source>Force Expand Height</source>
        <translation>强制扩展高度</translation>
    </message>
    <message>
        <source>Force Expand Width</source>
        <translation>强制扩展宽度</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何中心</translation>
    </message>
    <message>
        <source>Graphic</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Graphic Raycaster</source>
        <translation>图形射线检测器</translation>
    </message>
    <message>
        <source>Grid Layout Group</source>
        <translation>网格布局组</translation>
    </message>
    <message>
        <source>Height Controls Width</source>
        <translation>高度控制宽度</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Horizontal Layout Group</source>
        <translation>水平布局组</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Input Field</source>
        <translation>输入框</translation>
    </message>
    <message>
        <source>Integer Number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Justified</source>
        <translation>两端对齐</translation>
    </message>
    <message>
        <source>Landscape Left</source>
        <translation>横屏向左</translation>
    </message>
    <message>
        <source>Landscape Right</source>
        <translation>横屏向右</translation>
    </message>
    <message>
        <source>Layout Element</source>
        <translation>布局元素</translation>
    </message>
    <message>
        <source>Layout Group</source>
        <translation>布局组</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Left To Right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Lower Case</source>
        <translation>小写</translation>
    </message>
    <message>
        <source>Lower Center</source>
        <translation>中下</translation>
    </message>
    <message>
        <source>Lower Left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Lower Right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Match Width Or Height</source>
        <translation>匹配宽度或高度</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Middle Center</source>
        <translation>正中</translation>
    </message>
    <message>
        <source>Middle Left</source>
        <translation>左中</translation>
    </message>
    <message>
        <source>Middle Right</source>
        <translation>右中</translation>
    </message>
    <message>
        <source>Midline</source>
        <translation>中线</translation>
    </message>
    <message>
        <source>Millimeters</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Min Size</source>
        <translation>最小尺寸</translation>
    </message>
    <message>
        <source>Multi Line Newline</source>
        <translation>多行，回车换行</translation>
    </message>
    <message>
        <source>Multi Line Submit</source>
        <translation>多行，回车提交</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No Wrap</source>
        <translation>不换行</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Not Coplanar With Canvas</source>
        <translation>与画布不共面</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>分页</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Permanent</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>Picas</source>
        <translation>派卡</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>磅</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>竖屏</translation>
    </message>
    <message>
        <source>Portrait Upside Down</source>
        <translation>竖屏倒置</translation>
    </message>
    <message>
        <source>Preferred Size</source>
        <translation>首选尺寸</translation>
    </message>
    <message>
        <source>Preserve Whitespace</source>
        <translation>保留空白</translation>
    </message>
    <message>
        <source>Preserve Whitespace No Wrap</source>
        <translation>保留空白且不换行</translation>
    </message>
    <message>
        <source>Radial 180</source>
        <translation>径向 180</translation>
    </message>
    <message>
        <source>Radial 360</source>
        <translation>径向 360</translation>
    </message>
    <message>
        <source>Radial 90</source>
        <translation>径向 90</translation>
    </message>
    <message>
        <source>Raw Image</source>
        <translation>原始图像</translation>
    </message>
    <message>
        <source>Raycast Receiver</source>
        <translation>射线接收器</translation>
    </message>
    <message>
        <source>Rect Mask 2D</source>
        <translation>2D 矩形遮罩</translation>
    </message>
    <message>
        <source>Rect Transform</source>
        <translation>矩形变换</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Right To Left</source>
        <translation>从右到左</translation>
    </message>
    <message>
        <source>Safe Area</source>
        <translation>安全区域</translation>
    </message>
    <message>
        <source>Scale Height</source>
        <translation>高度计入缩放</translation>
    </message>
    <message>
        <source>Scale Width</source>
        <translation>宽度计入缩放</translation>
    </message>
    <message>
        <source>Scale With Screen Size</source>
        <translation>随屏幕大小缩放</translation>
    </message>
    <message>
        <source>Screen Space Camera</source>
        <translation>屏幕空间 - 摄像机</translation>
    </message>
    <message>
        <source>Screen Space Overlay</source>
        <translation>屏幕空间 - 覆盖</translation>
    </message>
    <message>
        <source>Scroll Rect</source>
        <translation>滚动矩形</translation>
    </message>
    <message>
        <source>Scrollbar</source>
        <translation>滚动条</translation>
    </message>
    <message>
        <source>Selectable</source>
        <translation>可选对象</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Simple</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Single Line</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Sliced</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>滑动条</translation>
    </message>
    <message>
        <source>Small Caps</source>
        <translation>小型大写</translation>
    </message>
    <message>
        <source>Sprite Swap</source>
        <translation>精灵切换</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Strikethrough</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>TMP_Dropdown</source>
        <translation>TMP 下拉框</translation>
    </message>
    <message>
        <source>TMP_Input Field</source>
        <translation>TMP 输入框</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text Mesh Pro UGUI</source>
        <translation>TextMeshPro 文本</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Toggle Group</source>
        <translation>开关组</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Top To Bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Truncate</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Unconstrained</source>
        <translation>不约束</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>Unrestricted</source>
        <translation>不限制</translation>
    </message>
    <message>
        <source>Upper Case</source>
        <translation>大写</translation>
    </message>
    <message>
        <source>Upper Center</source>
        <translation>中上</translation>
    </message>
    <message>
        <source>Upper Left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Upper Right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>垂直</translation>
    </message>
    <message>
        <source>Vertical Layout Group</source>
        <translation>垂直布局组</translation>
    </message>
    <message>
        <source>Width Controls Height</source>
        <translation>宽度控制高度</translation>
    </message>
    <message>
        <source>World Space</source>
        <translation>世界空间</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Allow Switch Off</source>
        <translation>允许全部关闭</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Anchor Max</source>
        <translation>锚点最大值</translation>
    </message>
    <message>
        <source>Anchor Min</source>
        <translation>锚点最小值</translation>
    </message>
    <message>
        <source>Anchored Position</source>
        <translation>锚定位置</translation>
    </message>
    <message>
        <source>Aspect Mode</source>
        <translation>宽高比模式</translation>
    </message>
    <message>
        <source>Aspect Ratio</source>
        <translation>宽高比</translation>
    </message>
    <message>
        <source>Asterisk Char</source>
        <translation>掩码字符</translation>
    </message>
    <message>
        <source>Best Fit</source>
        <translation>最佳适应</translation>
    </message>
    <message>
        <source>Blocks Raycasts</source>
        <translation>阻挡射线</translation>
    </message>
    <message>
        <source>Caption Image</source>
        <translation>标题图像</translation>
    </message>
    <message>
        <source>Caption Text</source>
        <translation>标题文本</translation>
    </message>
    <message>
        <source>Caret Blink Rate</source>
        <translation>光标闪烁频率</translation>
    </message>
    <message>
        <source>Caret Color</source>
        <translation>光标颜色</translation>
    </message>
    <message>
        <source>Caret Width</source>
        <translation>光标宽度</translation>
    </message>
    <message>
        <source>Cell Size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Character Limit</source>
        <translation>字符数上限</translation>
    </message>
    <message>
        <source>Character Spacing</source>
        <translation>字符间距</translation>
    </message>
    <message>
        <source>Character Validation</source>
        <translation>字符校验</translation>
    </message>
    <message>
        <source>Child Alignment</source>
        <translation>子对象对齐</translation>
    </message>
    <message>
        <source>Child Control Height</source>
        <translation>控制子对象高度</translation>
    </message>
    <message>
        <source>Child Control Width</source>
        <translation>控制子对象宽度</translation>
    </message>
    <message>
        <source>Child Force Expand Height</source>
        <translation>强制扩展子对象高度</translation>
    </message>
    <message>
        <source>Child Force Expand Width</source>
        <translation>强制扩展子对象宽度</translation>
    </message>
    <message>
        <source>Child Scale Height</source>
        <translation>子对象高度计入缩放</translation>
    </message>
    <message>
        <source>Child Scale Width</source>
        <translation>子对象宽度计入缩放</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Color Multiplier</source>
        <translation>颜色倍数</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Constraint Count</source>
        <translation>约束数量</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Content Type</source>
        <translation>内容类型</translation>
    </message>
    <message>
        <source>Custom Caret Color</source>
        <translation>自定义光标颜色</translation>
    </message>
    <message>
        <source>Deceleration Rate</source>
        <translation>减速率</translation>
    </message>
    <message>
        <source>Default Sprite DPI</source>
        <translation>默认精灵 DPI</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Disabled Color</source>
        <translation>禁用颜色</translation>
    </message>
    <message>
        <source>Disabled Sprite</source>
        <translation>禁用精灵</translation>
    </message>
    <message>
        <source>Dynamic Pixels Per Unit</source>
        <translation>每单位动态像素</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Effect Color</source>
        <translation>效果颜色</translation>
    </message>
    <message>
        <source>Effect Distance</source>
        <translation>效果距离</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>Enable Auto Sizing</source>
        <translation>自动字号</translation>
    </message>
    <message>
        <source>Enable Vertex Gradient</source>
        <translation>顶点渐变</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Fade Duration</source>
        <translation>淡化时长</translation>
    </message>
    <message>
        <source>Fallback Screen DPI</source>
        <translation>备用屏幕 DPI</translation>
    </message>
    <message>
        <source>Far Clip Plane</source>
        <translation>远裁剪平面</translation>
    </message>
    <message>
        <source>Field Of View</source>
        <translation>视野</translation>
    </message>
    <message>
        <source>Fill Amount</source>
        <translation>填充量</translation>
    </message>
    <message>
        <source>Fill Center</source>
        <translation>填充中心</translation>
    </message>
    <message>
        <source>Fill Clockwise</source>
        <translation>顺时针填充</translation>
    </message>
    <message>
        <source>Fill Method</source>
        <translation>填充方式</translation>
    </message>
    <message>
        <source>Fill Origin</source>
        <translation>填充起点</translation>
    </message>
    <message>
        <source>Fill Rect</source>
        <translation>填充矩形</translation>
    </message>
    <message>
        <source>Flexible Height</source>
        <translation>灵活高度</translation>
    </message>
    <message>
        <source>Flexible Width</source>
        <translation>灵活宽度</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Font Asset</source>
        <translation>字体资源</translation>
    </message>
    <message>
        <source>Font Size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Font Size Max</source>
        <translation>最大字号</translation>
    </message>
    <message>
        <source>Font Size Min</source>
        <translation>最小字号</translation>
    </message>
    <message>
        <source>Font Style</source>
        <translation>字体样式</translation>
    </message>
    <message>
        <source>Gradient Bottom Left</source>
        <translation>渐变左下</translation>
    </message>
    <message>
        <source>Gradient Bottom Right</source>
        <translation>渐变右下</translation>
    </message>
    <message>
        <source>Gradient Top Left</source>
        <translation>渐变左上</translation>
    </message>
    <message>
        <source>Gradient Top Right</source>
        <translation>渐变右上</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Handle Rect</source>
        <translation>滑块矩形</translation>
    </message>
    <message>
        <source>Highlighted Color</source>
        <translation>高亮颜色</translation>
    </message>
    <message>
        <source>Highlighted Sprite</source>
        <translation>高亮精灵</translation>
    </message>
    <message>
        <source>Horizontal Alignment</source>
        <translation>水平对齐</translation>
    </message>
    <message>
        <source>Horizontal Fit</source>
        <translation>水平适配</translation>
    </message>
    <message>
        <source>Horizontal Overflow</source>
        <translation>水平溢出</translation>
    </message>
    <message>
        <source>Horizontal Scrollbar</source>
        <translation>水平滚动条</translation>
    </message>
    <message>
        <source>Horizontal Scrollbar Spacing</source>
        <translation>水平滚动条间距</translation>
    </message>
    <message>
        <source>Horizontal Scrollbar Visibility</source>
        <translation>水平滚动条可见性</translation>
    </message>
    <message>
        <source>Ignore Layout</source>
        <translation>忽略布局</translation>
    </message>
    <message>
        <source>Ignore Parent Groups</source>
        <translation>忽略父级画布组</translation>
    </message>
    <message>
        <source>Ignore Reversed Graphics</source>
        <translation>忽略反转的图形</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>惯性</translation>
    </message>
    <message>
        <source>Input Type</source>
        <translation>输入类型</translation>
    </message>
    <message>
        <source>Interactable</source>
        <translation>可交互</translation>
    </message>
    <message>
        <source>Is On</source>
        <translation>是否开启</translation>
    </message>
    <message>
        <source>Is Rich Text</source>
        <translation>富文本</translation>
    </message>
    <message>
        <source>Item Image</source>
        <translation>列表项图像</translation>
    </message>
    <message>
        <source>Item Text</source>
        <translation>列表项文本</translation>
    </message>
    <message>
        <source>Layout Priority</source>
        <translation>布局优先级</translation>
    </message>
    <message>
        <source>Line Spacing</source>
        <translation>行距</translation>
    </message>
    <message>
        <source>Line Type</source>
        <translation>行类型</translation>
    </message>
    <message>
        <source>Local Position</source>
        <translation>局部位置</translation>
    </message>
    <message>
        <source>Local Rotation</source>
        <translation>局部旋转</translation>
    </message>
    <message>
        <source>Local Scale</source>
        <translation>局部缩放</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Maskable</source>
        <translation>可遮罩</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Max Height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Max Size</source>
        <translation>最大尺寸</translation>
    </message>
    <message>
        <source>Max Value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Max Width</source>
        <translation>最大宽度</translation>
    </message>
    <message>
        <source>Min Height</source>
        <translation>最小高度</translation>
    </message>
    <message>
        <source>Min Value</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Min Width</source>
        <translation>最小宽度</translation>
    </message>
    <message>
        <source>Movement Type</source>
        <translation>运动类型</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Near Clip Plane</source>
        <translation>近裁剪平面</translation>
    </message>
    <message>
        <source>Normal Color</source>
        <translation>正常颜色</translation>
    </message>
    <message>
        <source>Number Of Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Orthographic Size</source>
        <translation>正交大小</translation>
    </message>
    <message>
        <source>Overflow Mode</source>
        <translation>溢出模式</translation>
    </message>
    <message>
        <source>Override Pixel Perfect</source>
        <translation>覆盖像素完美</translation>
    </message>
    <message>
        <source>Override Sorting</source>
        <translation>覆盖排序</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>内边距</translation>
    </message>
    <message>
        <source>Paragraph Spacing</source>
        <translation>段落间距</translation>
    </message>
    <message>
        <source>Parse Ctrl Characters</source>
        <translation>解析转义字符</translation>
    </message>
    <message>
        <source>Physical Unit</source>
        <translation>物理单位</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Pixel Perfect</source>
        <translation>像素完美</translation>
    </message>
    <message>
        <source>Pixels Per Unit Multiplier</source>
        <translation>每单位像素倍数</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>占位文本</translation>
    </message>
    <message>
        <source>Plane Distance</source>
        <translation>平面距离</translation>
    </message>
    <message>
        <source>Preferred Height</source>
        <translation>首选高度</translation>
    </message>
    <message>
        <source>Preferred Width</source>
        <translation>首选宽度</translation>
    </message>
    <message>
        <source>Preserve Aspect</source>
        <translation>保持宽高比</translation>
    </message>
    <message>
        <source>Pressed Color</source>
        <translation>按下颜色</translation>
    </message>
    <message>
        <source>Pressed Sprite</source>
        <translation>按下精灵</translation>
    </message>
    <message>
        <source>Raycast Padding</source>
        <translation>射线检测内边距</translation>
    </message>
    <message>
        <source>Raycast Target</source>
        <translation>射线检测目标</translation>
    </message>
    <message>
        <source>Read Only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Reference Orientation</source>
        <translation>参考方向</translation>
    </message>
    <message>
        <source>Reference Pixels Per Unit</source>
        <translation>每单位参考像素</translation>
    </message>
    <message>
        <source>Reference Resolution</source>
        <translation>参考分辨率</translation>
    </message>
    <message>
        <source>Render Mode</source>
        <translation>渲染模式</translation>
    </message>
    <message>
        <source>Reverse Arrangement</source>
        <translation>反向排列</translation>
    </message>
    <message>
        <source>Rich Text</source>
        <translation>富文本</translation>
    </message>
    <message>
        <source>Scale Factor</source>
        <translation>缩放系数</translation>
    </message>
    <message>
        <source>Screen Match Mode</source>
        <translation>屏幕匹配模式</translation>
    </message>
    <message>
        <source>Scroll Sensitivity</source>
        <translation>滚动灵敏度</translation>
    </message>
    <message>
        <source>Select On Down</source>
        <translation>向下选择</translation>
    </message>
    <message>
        <source>Select On Left</source>
        <translation>向左选择</translation>
    </message>
    <message>
        <source>Select On Right</source>
        <translation>向右选择</translation>
    </message>
    <message>
        <source>Select On Up</source>
        <translation>向上选择</translation>
    </message>
    <message>
        <source>Selected Color</source>
        <translation>选中颜色</translation>
    </message>
    <message>
        <source>Selected Sprite</source>
        <translation>选中精灵</translation>
    </message>
    <message>
        <source>Selection Color</source>
        <translation>选区颜色</translation>
    </message>
    <message>
        <source>Shared Material</source>
        <translation>共享材质</translation>
    </message>
    <message>
        <source>Show Mask Graphic</source>
        <translation>显示遮罩图形</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size Delta</source>
        <translation>尺寸差</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Sorting Layer ID</source>
        <translation>排序图层 ID</translation>
    </message>
    <message>
        <source>Sorting Order</source>
        <translation>排序次序</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Start Axis</source>
        <translation>起始轴</translation>
    </message>
    <message>
        <source>Start Corner</source>
        <translation>起始角</translation>
    </message>
    <message>
        <source>Target Display</source>
        <translation>目标显示器</translation>
    </message>
    <message>
        <source>Target Graphic</source>
        <translation>目标图形</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Text Component</source>
        <translation>文本组件</translation>
    </message>
    <message>
        <source>Text Wrapping Mode</source>
        <translation>换行模式</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Toggle Transition</source>
        <translation>开关过渡</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>UI Scale Mode</source>
        <translation>UI 缩放模式</translation>
    </message>
    <message>
        <source>Use Graphic Alpha</source>
        <translation>使用图形的 Alpha</translation>
    </message>
    <message>
        <source>UV Rect</source>
        <translation>UV 矩形</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Vertical Alignment</source>
        <translation>垂直对齐</translation>
    </message>
    <message>
        <source>Vertical Fit</source>
        <translation>垂直适配</translation>
    </message>
    <message>
        <source>Vertical Overflow</source>
        <translation>垂直溢出</translation>
    </message>
    <message>
        <source>Vertical Scrollbar</source>
        <translation>垂直滚动条</translation>
    </message>
    <message>
        <source>Vertical Scrollbar Spacing</source>
        <translation>垂直滚动条间距</translation>
    </message>
    <message>
        <source>Vertical Scrollbar Visibility</source>
        <translation>垂直滚动条可见性</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>Viewport Rect</source>
        <translation>视口矩形</translation>
    </message>
    <message>
        <source>Whole Numbers</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Word Spacing</source>
        <translation>单词间距</translation>
    </message>
    <message>
        <source>Wrap Around</source>
        <translation>循环导航</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation>斜切</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Color Filter</source>
        <translation>颜色滤镜</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Flow Layout Group</source>
        <translation>流式布局组</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Miter</source>
        <translation>尖角</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>反色</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四边形</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>径向</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Rounded Rectangle</source>
        <translation>圆角矩形</translation>
    </message>
    <message>
        <source>Safe Area Anchors</source>
        <translation>安全区域锚点</translation>
    </message>
    <message>
        <source>Sepia</source>
        <translation>棕褐色</translation>
    </message>
    <message>
        <source>Soft Mask</source>
        <translation>柔和遮罩</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>相减</translation>
    </message>
    <message>
        <source>Align By Geometry</source>
        <translation>按几何对齐</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Blend Amount</source>
        <translation>混合程度</translation>
    </message>
    <message>
        <source>Border Color</source>
        <translation>边框颜色</translation>
    </message>
    <message>
        <source>Border Width</source>
        <translation>边框宽度</translation>
    </message>
    <message>
        <source>Bottom Left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom Left Radius</source>
        <translation>左下半径</translation>
    </message>
    <message>
        <source>Bottom Right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Bottom Right Radius</source>
        <translation>右下半径</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Char Width Max Adj</source>
        <translation>字宽最大压缩</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>钳制</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>End Color</source>
        <translation>结束颜色</translation>
    </message>
    <message>
        <source>Expand Spacing</source>
        <translation>扩展间距</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Font Weight</source>
        <translation>字重</translation>
    </message>
    <message>
        <source>Ignore Aspect Ratio</source>
        <translation>忽略宽高比</translation>
    </message>
    <message>
        <source>Is Right To Left</source>
        <translation>从右到左</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Line Spacing Max</source>
        <translation>行距最大压缩</translation>
    </message>
    <message>
        <source>Max Alpha</source>
        <translation>最大 Alpha</translation>
    </message>
    <message>
        <source>Min Alpha</source>
        <translation>最小 Alpha</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Progress Color</source>
        <translation>进度颜色</translation>
    </message>
    <message>
        <source>Relative Size</source>
        <translation>相对大小</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Segment Count</source>
        <translation>分段数</translation>
    </message>
    <message>
        <source>Separate Segments</source>
        <translation>独立线段</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Square Caps</source>
        <translation>方形端点</translation>
    </message>
    <message>
        <source>Start Angle</source>
        <translation>起始角度</translation>
    </message>
    <message>
        <source>Start Color</source>
        <translation>起始颜色</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Subdivide</source>
        <translation>细分</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>粗细</translation>
    </message>
    <message>
        <source>Tint All Sprites</source>
        <translation>为所有精灵着色</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Tone Amount</source>
        <translation>色调程度</translation>
    </message>
    <message>
        <source>Top Left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top Left Radius</source>
        <translation>左上半径</translation>
    </message>
    <message>
        <source>Top Right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Top Right Radius</source>
        <translation>右上半径</translation>
    </message>
    <message>
        <source>Use Graphic Color</source>
        <translation>使用图形颜色</translation>
    </message>
    <message>
        <source>Use Vertex Alpha</source>
        <translation>使用顶点 Alpha</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Easel exited with unsaved changes to %1.</source>
        <translation>Easel 退出时，%1 还有未保存的修改。</translation>
    </message>
    <message>
        <source>They were autosaved on %1. Recovering them does not change the file in %2 until you save.</source>
        <translation>这些修改留存于 %1。恢复之后，%2 中的文件在你保存之前不会改变。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard Them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Indexing the project: %L1 assets so far</source>
        <translation>正在为项目建立索引：已找到 %L1 个资源</translation>
    </message>
</context>
<context>
    <name>RemovalPromptTranslations</name>
    <message>
        <source>Checking the files that use this one…</source>
        <translation>正在检查使用此文件的其他文件…</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Deleting %1 will break the following:</source>
        <translation>删除%1会破坏以下内容：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Samples</name>
    <message>
        <source>Main Menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>HUD</source>
        <translation>HUD</translation>
    </message>
</context>
<context>
    <name>ToolTranslations</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Move Anchors of %1</source>
        <translation>移动 %1 的锚点</translation>
    </message>
    <message>
        <source>Move Pivot of %1</source>
        <translation>移动 %1 的轴心</translation>
    </message>
    <message>
        <source>%1%, %2%</source>
        <translation>%1%, %2%</translation>
    </message>
    <message>
        <source>Drag the pivot; the rectangle does not move.  Ctrl: no snapping.</source>
        <translation>拖动轴心，矩形保持不动。  Ctrl：不吸附。</translation>
    </message>
    <message>
        <source>Drag the anchor.  Shift: also move the corner.  Ctrl: move all anchors together.</source>
        <translation>拖动锚点。  Shift：带动对应的角。  Ctrl：同时移动所有锚点。</translation>
    </message>
    <message>
        <source>Drag the padding.  Alt: the opposite side too.  Shift: all sides.</source>
        <translation>拖动内边距。  Alt：同时调整对边。  Shift：调整四边。</translation>
    </message>
    <message>
        <source>Drag the spacing.</source>
        <translation>拖动间距。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>调整 %1 的顺序</translation>
    </message>
    <message>
        <source>The position of %1 is driven by %2</source>
        <translation>%1 的位置由 %2 决定</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的大小</translation>
    </message>
    <message>
        <source>Drag to resize.  Shift: keep proportions.  Alt: about the pivot.  Ctrl: no snapping.</source>
        <translation>拖动以调整大小。  Shift：保持比例。  Alt：围绕轴心。  Ctrl：不吸附。</translation>
    </message>
    <message>
        <source>Drag the guide; drop it on the ruler to remove it.</source>
        <translation>拖动参考线；拖回标尺即可删除。</translation>
    </message>
    <message>
        <source>Drag a guide out of the ruler.</source>
        <translation>从标尺拖出参考线。</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>旋转 %1</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>缩放 %1</translation>
    </message>
    <message>
        <source>Drag to rotate.  Shift: steps of 15°.</source>
        <translation>拖动以旋转。  Shift：步长 15°。</translation>
    </message>
    <message>
        <source>Drag to move.</source>
        <translation>拖动以移动。</translation>
    </message>
    <message>
        <source>Drag to scale.  Shift: both axes.  Ctrl: steps of 10%.</source>
        <translation>拖动以缩放。  Shift：两轴同时。  Ctrl：步长 10%。</translation>
    </message>
    <message>
        <source>Start with Create, or drop an image here</source>
        <translation>从“创建”菜单开始，或将图像拖到这里</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Playing  ·  %1</source>
        <translation>运行中  ·  %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Hand Tool</source>
        <translation>手形工具</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translation>移动工具</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translation>旋转工具</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translation>缩放工具</translation>
    </message>
    <message>
        <source>Rect Tool</source>
        <translation>矩形工具</translation>
    </message>
    <message>
        <source>Transform Tool</source>
        <translation>变换工具</translation>
    </message>
</context>
<context>
    <name>easel::editor::AnchorPresetButton</name>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>center</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Anchor presets</source>
        <translation>锚点预设</translation>
    </message>
    <message>
        <source>Shift: also set pivot</source>
        <translation>Shift：同时设置轴心</translation>
    </message>
    <message>
        <source>Alt: also set position</source>
        <translation>Alt：同时设置位置</translation>
    </message>
    <message>
        <source>Set Anchors of %1</source>
        <translation>设置 %1 的锚点</translation>
    </message>
    <message>
        <source>Anchor presets: how the rectangle is anchored to its parent</source>
        <translation>锚点预设：矩形如何跟随父节点</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%2，%1</translation>
    </message>
    <message>
        <source>driven</source>
        <translation>被驱动</translation>
    </message>
</context>
<context>
    <name>easel::editor::AssetBrowser</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Scanning for assets</source>
        <translation>正在查找资源</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Assets in the document&apos;s directory appear here.</source>
        <translation>文件旁边的美术资源会显示在这里。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>easel::editor::AssetLibrary</name>
    <message>
        <source>Copied into the project as %1</source>
        <translation>已复制到项目中：%1</translation>
    </message>
    <message>
        <source>%1 is not imported as a sprite, so an Image cannot use it. Change its Texture Type to Sprite (2D and UI)? This saves its .meta at once, and affects everything else that uses the texture.</source>
        <translation>%1 未作为精灵导入，因此 Image 无法使用它。要将其 Texture Type 改为 Sprite (2D and UI) 吗？这会立即保存其 .meta，并影响使用该纹理的所有其他内容。</translation>
    </message>
    <message>
        <source>Import as Sprite</source>
        <translation>作为精灵导入</translation>
    </message>
</context>
<context>
    <name>easel::editor::AssetsPanel</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制体</translation>
    </message>
    <message>
        <source>Add Directory…</source>
        <translation>添加目录…</translation>
    </message>
    <message>
        <source>Add Directory</source>
        <translation>添加目录</translation>
    </message>
    <message>
        <source>Asset filter</source>
        <translation>资源筛选</translation>
    </message>
    <message>
        <source>Add to the Document</source>
        <translation>添加到文档</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Edit Nine-Slice Border…</source>
        <translation>编辑九宫格边框…</translation>
    </message>
</context>
<context>
    <name>easel::editor::BatchesPanel</name>
    <message>
        <source>(%1 to %2)</source>
        <translation>（%1 至 %2）</translation>
    </message>
    <message>
        <source>Predicted draw calls: %1%2 · overdraw %3, peak %4</source>
        <translation>预计绘制调用：%1%2 · 过度绘制 %3，峰值 %4</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Break reason</source>
        <translation>中断原因</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>打断者</translation>
    </message>
    <message>
        <source>How to batch</source>
        <translation>如何合批</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Draw up to this call</source>
        <translation>绘制到此调用为止</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>还有 %L1 个</translation>
    </message>
</context>
<context>
    <name>easel::editor::ColorPicker</name>
    <message>
        <source>Saturation and value</source>
        <translation>饱和度和明度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
</context>
<context>
    <name>easel::editor::DebugSession</name>
    <message>
        <source>(screen)</source>
        <translation>（屏幕）</translation>
    </message>
</context>
<context>
    <name>easel::editor::DeviceComboBox</name>
    <message>
        <source>Screen size</source>
        <translation>屏幕尺寸</translation>
    </message>
    <message>
        <source>Screen: choose a device, or type any size</source>
        <translation>屏幕：选择设备，或输入任意尺寸</translation>
    </message>
</context>
<context>
    <name>easel::editor::DocumentSession</name>
    <message>
        <source>Reload from Disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的%1</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. Save to recreate it.</source>
        <translation>%1 已被删除或移动。保存会重新写入它。</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved edits.</source>
        <translation>%1 已被其他程序修改，而你还有未保存的修改。</translation>
    </message>
    <message>
        <source>Autosave failed, so unsaved edits cannot be recovered after a crash: %1</source>
        <translation>自动保存失败，崩溃后将无法恢复未保存的修改：%1</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>正在重新加载 %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Checking %1 for changes…</source>
        <translation>正在检查 %1 是否有变化…</translation>
    </message>
    <message>
        <source>Building the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
</context>
<context>
    <name>easel::editor::DocumentTab</name>
    <message>
        <source>%1 Nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>easel::editor::EventModel</name>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的%1</translation>
    </message>
    <message>
        <source>Event (grouped by cause)</source>
        <translation>事件（列在起因之下）</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
</context>
<context>
    <name>easel::editor::ExplodedView</name>
    <message>
        <source>Exploded view</source>
        <translation>分解视图</translation>
    </message>
    <message>
        <source>%1 · layer %2 · draw call %3</source>
        <translation>%1 · 第 %2 层 · 绘制调用 %3</translation>
    </message>
    <message>
        <source>Drag to orbit · wheel to zoom · Shift and wheel to spread · click to select</source>
        <translation>拖动以环绕 · 滚轮缩放 · Shift+滚轮展开 · 单击选择</translation>
    </message>
</context>
<context>
    <name>easel::editor::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>屏幕宽度</translation>
    </message>
    <message>
        <source>Screen height</source>
        <translation>屏幕高度</translation>
    </message>
    <message>
        <source>Layout that the format cannot express is baked at this size.</source>
        <translation>该格式无法表达的布局将按此尺寸烘焙。</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Godot 4</source>
        <translation>Godot 4</translation>
    </message>
    <message>
        <source>Godot 3</source>
        <translation>Godot 3</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>That is the document&apos;s own file. Choose another name.</source>
        <translation>这是文档自身的文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Approximated</source>
        <translation>近似</translation>
    </message>
    <message>
        <source>Baked</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Omitted</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>The document</source>
        <translation>整个文档</translation>
    </message>
    <message>
        <source>Exported %1, with nothing changed or omitted.</source>
        <translation>已导出 %1，没有任何改动或省略。</translation>
    </message>
    <message>
        <source>Exported %1. Notes in its report: %2.</source>
        <translation>已导出 %1。报告中有 %2 条说明。</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>These files were not created by an export, or were modified afterward. Replace them?</source>
        <translation>这些文件不是由导出写入的，或之后已被修改。要替换它们吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>External</source>
        <translation>项目之外</translation>
    </message>
</context>
<context>
    <name>easel::editor::FieldButton</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>easel::editor::FrameChart</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Time of each frame, by phase</source>
        <translation>每帧各阶段的耗时</translation>
    </message>
</context>
<context>
    <name>easel::editor::HierarchyModel</name>
    <message>
        <source>Instance of %1</source>
        <translation>%1 的实例</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
</context>
<context>
    <name>easel::editor::HierarchyPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>No nodes yet</source>
        <translation>还没有节点</translation>
    </message>
    <message>
        <source>Add a panel, a text or a button with the + above.</source>
        <translation>用上方的 + 添加面板、文本或按钮。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Search by a node&apos;s name, or by a component such as Button.</source>
        <translation>按节点名称搜索，或按组件搜索，如 Button。</translation>
    </message>
    <message>
        <source>Matching nodes</source>
        <translation>匹配的节点</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>easel::editor::HierarchyView</name>
    <message>
        <source>Move %1 in the Hierarchy</source>
        <translation>在层级中移动 %1</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>激活 %1</translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Hide in the editor only</source>
        <translation>仅在编辑器中隐藏</translation>
    </message>
    <message>
        <source>Lock: clicks in the viewport pass through it</source>
        <translation>锁定：视口中的点击会穿过它</translation>
    </message>
    <message>
        <source>Active in the game</source>
        <translation>在游戏中激活</translation>
    </message>
</context>
<context>
    <name>easel::editor::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何对象</translation>
    </message>
    <message>
        <source>Click something in the viewport or the hierarchy to edit it.</source>
        <translation>在视口或层级中单击对象即可编辑。</translation>
    </message>
    <message>
        <source>Search components</source>
        <translation>搜索组件</translation>
    </message>
</context>
<context>
    <name>easel::editor::InstanceBar</name>
    <message>
        <source>Open the source prefab</source>
        <translation>打开源预制体</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Revert All…</source>
        <translation>全部还原…</translation>
    </message>
    <message>
        <source>Apply All…</source>
        <translation>全部应用…</translation>
    </message>
    <message>
        <source>Discard all overrides of %1, so that it matches %2</source>
        <translation>丢弃%1的全部覆盖，使其与 %2 一致</translation>
    </message>
    <message>
        <source>Save all overrides of %1 into %2</source>
        <translation>将%1的全部覆盖存入 %2</translation>
    </message>
</context>
<context>
    <name>easel::editor::LayoutExplanationSection</name>
    <message>
        <source>Why This Size</source>
        <translation>尺寸由来</translation>
    </message>
    <message>
        <source>Updates are paused in the middle of a frame.</source>
        <translation>更新暂停在一帧的中途。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
</context>
<context>
    <name>easel::editor::Legend</name>
    <message>
        <source>Paused: dashed flags are pending</source>
        <translation>已暂停：虚线标记正在等待重建</translation>
    </message>
    <message>
        <source>Rebuilds: none yet</source>
        <translation>重建：暂无</translation>
    </message>
    <message>
        <source>Rebuilds</source>
        <translation>重建次数</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>average %1, peak %2</source>
        <translation>平均 %1，峰值 %2</translation>
    </message>
</context>
<context>
    <name>easel::editor::MainWindow</name>
    <message>
        <source>%1[*] – Easel</source>
        <translation>%1[*] – Easel</translation>
    </message>
    <message>
        <source>Easel[*]</source>
        <translation>Easel[*]</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 条警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 条警告</translation>
    </message>
    <message>
        <source>Drop images and fonts on the viewport or the hierarchy of an open document</source>
        <translation>请将图像和字体拖到已打开文档的视口或层级中</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Sam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Replace its changes with yours?</source>
        <translation>要用你的修改替换它的修改吗？</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 未能保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Unsaved changes will be lost.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
    <message>
        <source>Wi&amp;ndow</source>
        <translation>窗口(&amp;N)</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>A&amp;rrange</source>
        <translation>排列(&amp;R)</translation>
    </message>
    <message>
        <source>Prefa&amp;b</source>
        <translation>预制体(&amp;B)</translation>
    </message>
    <message>
        <source>V&amp;iew</source>
        <translation>视图(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>帮助(&amp;L)</translation>
    </message>
    <message>
        <source>Go to the Viewport</source>
        <translation>转到视口</translation>
    </message>
    <message>
        <source>Go to the Hierarchy</source>
        <translation>转到层级</translation>
    </message>
    <message>
        <source>Go to the Inspector</source>
        <translation>转到检查器</translation>
    </message>
    <message>
        <source>Go to the Assets</source>
        <translation>转到资源</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置窗口布局(&amp;R)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>The viewport renderer could not be initialized.</source>
        <translation>无法初始化视口渲染器。</translation>
    </message>
    <message>
        <source>UI files (%1)</source>
        <translation>UI 文件 (%1)</translation>
    </message>
</context>
<context>
    <name>easel::editor::NotificationBar</name>
    <message>
        <source>File notification</source>
        <translation>文件通知</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Reload the file from disk. Undo restores your edits.</source>
        <translation>显示磁盘上的文件。撤销可找回你的修改。</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Keep your edits. The next save overwrites the file on disk.</source>
        <translation>保留你的修改。下次保存将替换磁盘上的内容。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>easel::editor::NumberField</name>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>“%1” is not a number or a formula</source>
        <translation>“%1”不是数字或公式</translation>
    </message>
</context>
<context>
    <name>easel::editor::PreviewManager</name>
    <message>
        <source>The preview state &apos;%1&apos; is not applied: %2</source>
        <translation>未应用预览状态“%1”：%2</translation>
    </message>
</context>
<context>
    <name>easel::editor::ProblemsPanel</name>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>40% Longer</source>
        <translation>加长 40%</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Also list notes: issues that may be intentional</source>
        <translation>同时列出提示：这些情况可能是有意为之</translation>
    </message>
    <message>
        <source>Also check with every text 40% longer, as translations often are</source>
        <translation>同时在所有文本加长 40% 的情况下检查，译文常会变长</translation>
    </message>
    <message>
        <source>Apply all safe fixes, including those for notes, as one undo step</source>
        <translation>执行所有安全的修复（包括提示），可一步撤销</translation>
    </message>
    <message>
        <source>No problems on these screens.</source>
        <translation>在这些屏幕上没有发现问题。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Problems: %1 · notes: %2</source>
        <translation>问题：%1 · 提示：%2</translation>
    </message>
    <message>
        <source>Suppress %1 on This Node</source>
        <translation>在此节点上忽略 %1</translation>
    </message>
    <message>
        <source>Suppress %1 in This Project</source>
        <translation>在此项目中忽略 %1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>And %L1 more, which `easel lint` lists</source>
        <translation>还有 %L1 个，可用 `easel lint` 列出</translation>
    </message>
    <message>
        <source>Finding fixes…</source>
        <translation>正在查找修复方法…</translation>
    </message>
    <message>
        <source>No errors or warnings. Enable Notes to list possible issues.</source>
        <translation>没有错误或警告。启用“提示”可列出可能的问题。</translation>
    </message>
</context>
<context>
    <name>easel::editor::PropertyEditor</name>
    <message>
        <source>Change %1</source>
        <translation>修改 %1</translation>
    </message>
</context>
<context>
    <name>easel::editor::RaycastProbeOverlay</name>
    <message>
        <source>the press is handled by %1</source>
        <translation>点击由 %1 接收</translation>
    </message>
    <message>
        <source>the press is blocked here</source>
        <translation>点击到此为止</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>No Graphic under the pointer</source>
        <translation>这里没有图形</translation>
    </message>
</context>
<context>
    <name>easel::editor::RectFields</name>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Raw edit mode</source>
        <translation>原始编辑模式</translation>
    </message>
    <message>
        <source>Raw edit mode: changing an anchor or the pivot moves the rectangle</source>
        <translation>原始编辑模式：修改锚点或轴心会移动矩形</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>摆放 %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Pos X</source>
        <translation>位置 X</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Pos Y</source>
        <translation>位置 Y</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Pos Z</source>
        <translation>位置 Z</translation>
    </message>
</context>
<context>
    <name>easel::editor::RevealBar</name>
    <message>
        <source>Reveal</source>
        <translation>显现</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Show it in the preview only. The file does not change.</source>
        <translation>仅在预览中显示。文件不会改变。</translation>
    </message>
    <message>
        <source>Show the saved values again</source>
        <translation>重新显示保存的值</translation>
    </message>
    <message>
        <source>Preview state: %1.</source>
        <translation>预览状态：%1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not visible.</source>
        <translation>“%1”不可见。</translation>
    </message>
</context>
<context>
    <name>easel::editor::SearchPopup</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>easel::editor::Section</name>
    <message>
        <source>Collapse %1</source>
        <translation>折叠%1</translation>
    </message>
</context>
<context>
    <name>easel::editor::SelectionPage</name>
    <message>
        <source>Add Component</source>
        <translation>添加组件</translation>
    </message>
</context>
<context>
    <name>easel::editor::TimelinePanel</name>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Make an edit, or play and press something.
Each rebuild appears here under what caused it.</source>
        <translation>做一次编辑，或运行后点击控件。
每次重建都会列在它的起因之下。</translation>
    </message>
    <message>
        <source>Paused before %1</source>
        <translation>已暂停在 %1 之前</translation>
    </message>
    <message>
        <source>Paused, and nothing is dirty</source>
        <translation>已暂停，没有脏标记</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>dropped events: %1</source>
        <translation>未保留的事件：%1</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Canvases</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>uGUI rebuilds</source>
        <translation>uGUI 重建</translation>
    </message>
    <message>
        <source>Easel recomputed</source>
        <translation>Easel 重算</translation>
    </message>
    <message>
        <source>Layout queue (%1)</source>
        <translation>布局重建队列（%1）</translation>
    </message>
    <message>
        <source>Graphic queue (%1)</source>
        <translation>图形重建队列（%1）</translation>
    </message>
    <message>
        <source>Canvases to batch (%1)</source>
        <translation>待合批的画布（%1）</translation>
    </message>
    <message>
        <source>Export Chrome Trace</source>
        <translation>导出 Chrome 跟踪</translation>
    </message>
    <message>
        <source>Chrome trace (*.json)</source>
        <translation>Chrome 跟踪 (*.json)</translation>
    </message>
</context>
<context>
    <name>easel::editor::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>视口</translation>
    </message>
    <message>
        <source>No nodes under the pointer</source>
        <translation>这里没有对象</translation>
    </message>
    <message>
        <source>Loading images: %1 remaining</source>
        <translation>正在加载图像：还剩 %1 张</translation>
    </message>
</context>
<context>
    <name>easel::editor::WelcomePage</name>
    <message>
        <source>Easel</source>
        <translation>Easel</translation>
    </message>
    <message>
        <source>Start a screen, or open a .prefab, .unity or .easel file. You can drop one here too.</source>
        <translation>新建一个界面，或打开 .prefab、.unity、.easel 文件。也可以将文件拖到这里。</translation>
    </message>
    <message>
        <source>New Screen</source>
        <translation>新建界面</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
</context>
</TS>
