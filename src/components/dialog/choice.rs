use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    /// The name of its radio group. With none, it is a checkbox.
    #[prop_or_default]
    pub group: Option<&'static str>,
    #[prop_or_default]
    pub value: Option<AttrValue>,
    pub checked: bool,
    pub on_choose: Callback<()>,
    /// Its label.
    pub children: Html,
}

#[component]
pub fn Choice(ChoiceProps { group, value, checked, on_choose, children }: &ChoiceProps) -> Html {
    html! {
        <label class="choice">
            <input
                type={if group.is_some() { "radio" } else { "checkbox" }}
                name={*group}
                value={value.clone()}
                checked={*checked}
                onchange={on_choose.reform(drop)}
            />
            { children.clone() }
        </label>
    }
}
