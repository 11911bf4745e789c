pragma Singleton
import QtQuick
import Rummi

// The messages of translations/, by their ids. A binding that uses one follows a change of language.
QtObject {

    function say(id: string): string {
        return fill(id, {});
    }

    function fill(id: string, values: var): string {
        // Reading the language is what ties the binding to it.
        return Settings.shownLanguage ? Settings.format(id, values) : "";
    }
}
