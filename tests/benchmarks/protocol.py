"""How each kind of Streamlit control tells its value, and how a browser sends one back."""

import json
from dataclasses import dataclass
from typing import Any

from streamlit.proto.WidgetStates_pb2 import WidgetState

FIELDS = {
    "slider": "double_array_value",
    "button_group": "string_array_value",
    "multiselect": "string_array_value",
    "selectbox": "string_value",
    "text_input": "string_value",
    "number_input": "double_value",
    "checkbox": "bool_value",
    "expandable": "bool_value",
    "button": "trigger_value",
    "bidi_component": "json_value",
    "file_uploader": "file_uploader_state_value",
}


@dataclass
class Control:
    kind: str
    proto: Any
    fragment: str

    @property
    def name(self):
        """Its key, or failing that its label. Another component goes by its own name."""
        if self.kind == "bidi_component" and self.proto.component_name != "lab-lesson-slider":
            return self.proto.component_name
        key = self.proto.id.split("-", 2)[-1]
        return self.proto.label if key == "None" else key

    @property
    def data(self):
        """What a JavaScript widget was given."""
        return json.loads(self.proto.json)

    @property
    def options(self):
        if self.kind == "button_group":
            return [option.content for option in self.proto.options]
        return list(self.proto.options)

    @property
    def is_imposed(self):
        """Whether the server's value replaces the one that the browser holds."""
        return getattr(self.proto, "set_value", False)

    def served_value(self):
        """The value that the server sent, or None for a control that has none."""
        proto, imposed = self.proto, self.is_imposed
        match self.kind:
            case "slider":
                return list(proto.value if imposed else proto.default)
            case "button_group" | "multiselect":
                if imposed:
                    return list(
                        getattr(proto, "raw_values", None) or getattr(proto, "raw_value", [])
                    )
                return [self.options[int(place)] for place in proto.default]
            case "selectbox" if imposed:
                return proto.raw_value if proto.HasField("raw_value") else None
            case "selectbox":
                return self.options[proto.default] if proto.HasField("default") else None
            case "checkbox" | "number_input" | "text_input":
                return proto.value if imposed else proto.default
            case "expandable":
                return proto.expanded
        return None

    def state(self, value):
        field = FIELDS[self.kind]
        if field.endswith("array_value"):
            value = {"data": value}
        elif field == "json_value":
            value = json.dumps(value)
        return WidgetState(id=self.proto.id, **{field: value})
