import OpenAI from "openai";

const client = new OpenAI();

export async function askModel(content) {
  const { choices } = await client.chat.completions.create({
    model: "scripted",
    messages: [{ role: "user", content }],
  });
  return choices[0].message.content;
}
