# Invented for the demo. Specimen 3 mini is left out, to show what becomes of a name that is new.
families:
  - {name: Specimen, developer: example-labs, stems: [Specimen], variants: [mini]}

models:
  - {id: example-labs/specimen-1, name: Specimen 1}
  - {id: example-labs/specimen-2, name: Specimen 2}
  - {id: example-labs/specimen-3, name: Specimen 3}
