# executor run -f fix-and-verify.yaml --input bug="The total ignores discounts" --input check="pytest -q"
name: fix-and-verify
inputs:
  bug: {description: What is wrong}
  check: {description: A command that passes once it is fixed, default: make test}
steps:
  fix:
    agent: |
      Fix this bug: {{ inputs.bug }}
      `{{ inputs.check }}` must pass afterwards. Do not weaken any test.
    env: {CHECK: "{{ inputs.check }}"}
    verify: sh -c "$CHECK"
