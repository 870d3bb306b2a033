// The `list` scene. A margin of 4 on each cell gives a row its padding of 4 and its spacing of 8.
import QtQuick
import QtQuick.Layouts

ColumnLayout {
    id: list
    required property int rowCount
    spacing: 2

    Repeater {
        model: list.rowCount

        RowLayout {
            spacing: 0
            Rectangle { implicitWidth: 48; implicitHeight: 48; Layout.margins: 4; Layout.alignment: Qt.AlignTop }
            Rectangle { implicitWidth: 200; implicitHeight: 24; Layout.margins: 4; Layout.alignment: Qt.AlignTop; Layout.fillWidth: true }
            Rectangle { implicitWidth: 80; implicitHeight: 24; Layout.margins: 4; Layout.alignment: Qt.AlignTop }
            Rectangle { implicitWidth: 96; implicitHeight: 32; Layout.margins: 4; Layout.alignment: Qt.AlignTop }
        }
    }
}
