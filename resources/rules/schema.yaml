title: The API server's checks
rules:
  schema-unknown-field:
    problem: The kind has no such field in this release and feature set. Under strict validation the API server refuses
      the object; otherwise it drops the field.
    remedy: Correct the key's spelling, case or indentation. If only another set or release has it, the message says
      which.
  schema-type:
    problem: The API server refuses a value of the wrong type.
    remedy: Quote numbers and booleans that are meant as text, and no others. For a list or mapping, check the dashes
      and the indentation.
  schema-required:
    problem: The API server refuses an object that lacks a required field. A key with no value counts as missing.
    remedy: Add the field.
  schema-enum:
    problem: The field takes only certain values, and the API server refuses all others. Case counts.
    remedy: Use one of those that the message lists.
  schema-length:
    problem: The API server refuses a text that is too long or too short.
    remedy: Bring it within the limit that the message gives.
  schema-pattern:
    problem: The API server refuses a text that does not match the field's pattern.
    remedy: Write it in the form that the message gives.
  schema-format:
    problem: The API server refuses a text that is not the date, duration, quantity, address or encoding that the
      field asks for.
    remedy: Write it like the example in the message.
  schema-range:
    problem: The API server refuses a number outside the field's range.
    remedy: Bring it within the limit that the message gives.
  schema-count:
    problem: The API server refuses a list or mapping with too many or too few entries.
    remedy: Add or remove entries. An optional field can be left out in place of being empty.
  schema-combination:
    problem: The CRD allows only certain combinations here, and the API server refuses this one.
    remedy: Follow the message, or see anyOf, oneOf, allOf and not in the CRD.
  schema-duplicate:
    problem: The items of this list must differ, as a whole or in their keys. The API server refuses the object.
    remedy: Remove the repeated item, or merge the two.
  schema-metadata:
    problem: The API server refuses the object's name, namespace, labels, annotations, finalizers or owners.
    remedy: Keep names in lower case, and quote label and annotation values such as true or 5.
  schema-cel:
    problem: The object breaks one of its CRD's own rules, so the API server refuses it. Some rules apply only to
      updates, which --previous checks.
    remedy: Do what the message asks.
  schema-immutable:
    problem: The update changes a field that is fixed once the object exists, such as a Deployment's selector, so the
      API server refuses it. The existing object is the one in --previous, or else in the dump.
    remedy: Undo the change, give the object a new name, or delete it before you apply it.
  schema-version:
    problem: The cluster does not serve this kind under this apiVersion, or not in this release or feature set. oc finds
      no match for it. It is a warning if an add-on could have such a group.
    remedy: Write the apiVersion or kind that the message gives, or choose a set that has the kind.
  schema-none:
    problem: The kind comes with an add-on, and Slipway has no schema for it. Only its metadata is checked, so a wrong
      field shows only on the cluster.
    remedy: Put its CRD in the workspace, the dump or the payload. The message has the oc command that fetches it.
  schema-unsupported:
    problem: Slipway could not compile or finish one of the CRD's rules. The API server may still refuse the object.
    remedy: Try the object with oc apply --dry-run=server. If the CRD is your own, check the rule.
