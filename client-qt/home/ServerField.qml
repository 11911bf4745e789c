pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// A server's link or address, with those that are remembered one click away.
ColumnLayout {
    id: chooser

    required property App app
    property alias text: field.text
    property alias placeholderText: field.placeholderText

    signal accepted

    Layout.fillHeight: false
    spacing: 6

    LinkField {
        id: field

        fieldName: "address"
        description: Words.say("server.field")
        placeholderText: description
        text: Settings.lastServer
        onAccepted: chooser.accepted()
    }

    Scroller {
        Layout.fillWidth: true
        Layout.maximumHeight: 78
        visible: chooser.app.connector.servers.count > 0
        description: Words.say("server.known")

        Flow {
            Layout.fillWidth: true
            spacing: 6

            Repeater {
                model: chooser.app.connector.servers

                Row {
                    id: known

                    required property string address

                    spacing: 2

                    StripButton {
                        objectName: "knownServer"
                        implicitHeight: 34
                        text: known.address
                        onClicked: field.text = known.address
                    }

                    StripButton {
                        objectName: "forgetServer"
                        implicitHeight: 34
                        visible: field.text === known.address
                        text: "×"
                        description: Words.fill("server.forget", { address: known.address })
                        onClicked: chooser.app.connector.forget(known.address)
                    }
                }
            }
        }
    }
}
