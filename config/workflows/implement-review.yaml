# executor run -f implement-review.yaml --worktree --input spec="Add a --quiet option"
name: implement-review
inputs:
  spec: {description: What to build}
steps:
  polish:
    loop:
      max: 3
      until: steps.review.output == "accept"
      steps:
        write:
          agent: |
            Implement this: {{ inputs.spec }}
            {% if previous.review.text %}The last review said: {{ previous.review.text }}{% endif %}
        review:
          agent: |
            Review the work in this folder against the spec: {{ inputs.spec }}
            Change nothing. If it needs more work, say exactly what.
          needs: [write]
          tools: [read_file, shell]
          choices: [accept, revise]
