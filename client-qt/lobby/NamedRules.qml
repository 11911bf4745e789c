pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The presets, and the house rules that the user has saved.
ColumnLayout {
    id: list

    required property RulesModel rules

    spacing: 6

    Repeater {
        model: list.rules.named

        RowLayout {
            id: named

            required property int row
            required property string title
            required property string line
            required property bool chosen
            required property bool own

            spacing: 2

            ListButton {
                objectName: "namedRules"
                Layout.fillWidth: true
                horizontalPadding: 12
                verticalPadding: 7
                text: named.title
                detail: named.line
                primary: named.chosen
                onClicked: list.rules.choose(named.row)
            }

            PushButton {
                objectName: "forgetRules"
                visible: named.own && named.chosen
                text: "×"
                description: Words.fill("house.delete", { name: named.title })
                onClicked: list.rules.forget(named.row)
            }
        }
    }
}
