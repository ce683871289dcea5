const TOPICS = [
  "queue backlog",
  "database connections",
  "memory pressure",
  "certificate expiry",
  "slow requests",
];

/** Files of about 1.5 KB, with front matter and six sections. As in a real set, most share most of their words. */
export const manyRunbooks = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const [name, topic] = [`service-${index}`, TOPICS[index % TOPICS.length]];
      const section = (heading) => [
        `## ${heading}`,
        `When **${name}** shows ${topic}, its worker may be stuck, and the pods log errors or a failed connection.`,
        `- Check the [dashboard](https://grafana.example.com/d/${index}) and the \`${name}\` logs.\n- Restart the process if throughput stays at zero.`,
      ];
      const parts = [
        `---\nalerts: [Service${index}Stuck]\n---`,
        `# ${name}: ${topic}`,
        ...["Symptoms", "Impact", "Diagnosis", "Mitigation", "Escalation"].flatMap(section),
        `\`\`\`sh\nkubectl rollout restart deployment/${name}\n\`\`\``,
      ];
      return [`team-${index % 50}/${name}.md`, `${parts.join("\n\n")}\n`];
    }),
  );
