<#-- The one number, the sentence behind it, and what qualifies it. -->
<#macro block answer>
<div class="answer">
<#if answer.illustrative>
<p class="illustrative"><strong>Illustrative.</strong> Some inputs here are made up to show the method. Put in your own before you rely on the result.</p>
</#if>
<p class="answer-figure"><span class="answer-caption">${answer.caption}</span> <strong>${answer.figure}</strong> <span class="answer-unit">${answer.unit}</span></p>
<p class="answer-sentence">${answer.sentence}</p>
<p class="answer-status">${answer.status}</p>
<ul class="answer-caveats"><#list answer.caveats as caveat><li>${caveat}</li></#list></ul>
</div>
</#macro>
