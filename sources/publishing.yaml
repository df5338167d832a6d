# What `cardledger publish` says of the dataset. See docs/publishing.md.

title: System card ledger
# publisher: Your organisation
# address: https://ledger.example/              # where the published folder is hosted
# report_to: mailto:corrections@ledger.example  # or a form, such as https://git.example/you/ledger/issues/new
licence: {id: CC-BY-4.0, name: CC BY 4.0, address: "https://creativecommons.org/licenses/by/4.0/"}
crops: true
