#!/usr/bin/env bash
# Installs the two model servers and the small model that `npm run test:model` uses. Safe to run again.
set -euo pipefail

# test/model/servers.ts looks in the same place.
FOLDER="${BELAY_TEST_MODEL:-${XDG_CACHE_HOME:-$HOME/.cache}/belay/model}"
MODEL=HuggingFaceTB/SmolLM2-135M-Instruct
FILES=(config.json generation_config.json special_tokens_map.json tokenizer.json tokenizer_config.json model.safetensors)
MODELFILE="$(cd "$(dirname "$0")/.." && pwd)/test/model/Modelfile"

# Each gets a folder of its own. Both ship a library called libggml-base, and Ollama crashes with the other's.
install() {
  command -v micromamba >/dev/null || {
    echo "error: micromamba is not on PATH. Install it (https://mamba.readthedocs.io), then run this script again." >&2
    exit 1
  }
  micromamba create -y -p "$FOLDER/$1" --override-channels -c conda-forge "$1=$2=cpu*"
}

[ -x "$FOLDER/llama.cpp/bin/llama-server" ] || install llama.cpp 9222
[ -x "$FOLDER/ollama/bin/ollama" ] || install ollama 0.24.0

mkdir -p "$FOLDER/weights"
cd "$FOLDER"
for file in "${FILES[@]}"; do
  [ -f "weights/$file" ] && continue
  curl -fL -o download.part "${HF_ENDPOINT:-https://huggingface.co}/$MODEL/resolve/main/$file"
  mv download.part "weights/$file"
done

# Ollama converts the weights to a GGUF file, which llama.cpp reads too.
export HOME="$FOLDER" OLLAMA_MODELS="$FOLDER/store" OLLAMA_HOST=127.0.0.1:11499 OLLAMA_NO_CLOUD=1
nice -n 10 ollama/bin/ollama serve >ollama.log 2>&1 &
trap 'kill $!' EXIT
curl -fs -o /dev/null --noproxy '*' --retry 60 --retry-delay 1 --retry-connrefused "http://$OLLAMA_HOST"
cp "$MODELFILE" Modelfile
ollama/bin/ollama create smollm2 --quantize q8_0 -f Modelfile
ln -sf "$(ollama/bin/ollama show smollm2 --modelfile | sed -n 's/^FROM //p')" smollm2.gguf
echo "The model and its servers are ready in $FOLDER"
