// The cards of the `shop` scene. Nothing is rendered, so rectangles replace the sprites.
import QtQuick
import QtQuick.Layouts

GridLayout {
    id: shop
    required property var titles
    required property var prices
    columns: 6
    columnSpacing: 8
    rowSpacing: 8

    Repeater {
        model: shop.titles.length

        Rectangle {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 240

            ColumnLayout {
                x: 8
                y: 8
                width: parent.width - 16
                spacing: 4

                Rectangle { implicitWidth: 64; implicitHeight: 64 }
                Text {
                    Layout.fillWidth: true
                    text: shop.titles[index]
                    wrapMode: Text.Wrap
                    font { family: "Liberation Sans"; pixelSize: 16 }
                }
                Text {
                    text: shop.prices[index]
                    style: Text.Outline
                    font { family: "Liberation Sans"; pixelSize: 16 }
                }
                Rectangle { implicitWidth: 16; implicitHeight: 16 }
            }
        }
    }
}
